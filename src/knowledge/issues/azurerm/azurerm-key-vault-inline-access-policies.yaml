id: azurerm-key-vault-inline-access-policies
title: Inline policies delete the ones defined elsewhere
types: [azurerm_key_vault]
actions: [update]
match:
  - path: access_policy
    change: removed
explanation: >-
  An inline `access_policy` makes the vault own the whole list. Policies from `azurerm_key_vault_access_policy`, or
  added by a service, are removed, and their identities lose access until the next apply.
remedy: Define all policies inline or all as separate resources, never both.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/13977
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/6121
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/8873
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/14822
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/3189
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/13404
example: |
  ~ access_policy = [
      - {
          - object_id = "7e2d9a41-3c58-4f6b-a1d0-52b8e6c4f937" -> null
          - tenant_id = "b94c1f60-8a27-4d35-9e4b-07d3a5f2c816" -> null
        },
    ]
lookalike: |
  ~ sku_name = "standard" -> "premium"
