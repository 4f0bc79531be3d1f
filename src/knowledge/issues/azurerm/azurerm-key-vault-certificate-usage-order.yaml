id: azurerm-key-vault-certificate-usage-order
title: Key Vault sorts a certificate's key usages
types: [azurerm_key_vault_certificate]
match:
  - path: certificate_policy.x509_certificate_properties.key_usage
    same: order
  - path: certificate_policy.x509_certificate_properties.extended_key_usage
    same: order
class: cosmetic
explanation: >-
  Key Vault returns the usages in its own order. They are flags with no order, yet older providers issue a new
  certificate on each apply.
remedy: List the usages as the state has them, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/11592
example: |
  ~ certificate_policy {
      ~ x509_certificate_properties {
          ~ key_usage = [ # forces replacement
              - "digitalSignature",
                "keyEncipherment",
              + "digitalSignature",
            ]
        }
    }
lookalike: |
  ~ certificate_policy {
      ~ x509_certificate_properties {
          ~ key_usage = [ # forces replacement
              - "digitalSignature",
                "keyEncipherment",
              + "keyCertSign",
            ]
        }
    }
