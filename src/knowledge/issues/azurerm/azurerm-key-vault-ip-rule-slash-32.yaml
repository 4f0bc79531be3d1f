id: azurerm-key-vault-ip-rule-slash-32
title: Key Vault reports one address as a /32
types: [azurerm_key_vault]
match:
  - path: network_acls.ip_rules
    same: address
class: cosmetic
explanation: Key Vault stores a single address as a `/32` range. Both spellings admit the same address.
remedy: Write single addresses with `/32`, or use provider 2.45.0 or later.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/8701
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/2164
example: |
  ~ network_acls {
      ~ ip_rules = [
          - "198.51.100.9/32",
          + "198.51.100.9",
        ]
    }
lookalike: |
  ~ network_acls {
      ~ ip_rules = [
          - "198.51.100.0/24",
          + "198.51.100.9",
        ]
    }
