id: azurerm-key-vault-permission-case
title: Key Vault permissions ignore case
types: [azurerm_key_vault_access_policy, azurerm_key_vault]
match:
  - path: '*_permissions'
    same: case
  - path: access_policy.*_permissions
    same: case
class: cosmetic
explanation: >-
  Key Vault returns each permission as it was last written, by the portal, the CLI or Terraform. `get` and `Get` grant
  the same thing.
remedy: Write permissions with capitals, as in `Get` and `WrapKey`, and use provider 2.48.0 or later.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/10591
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/10953
example: |
  ~ secret_permissions = [
      - "get",
      + "Get",
    ]
lookalike: |
  ~ secret_permissions = [
      - "get",
      + "Purge",
    ]
