id: azurerm-identity-id-case
title: A managed identity's id is spelled in two cases
types: [azurerm_application_gateway, azurerm_*]
match:
  - path: identity.identity_ids
    same: case
  - path: registry.identity
    same: case
  - path: secret.identity
    same: case
  - path: key_vault_reference_identity_id
    same: case
class: cosmetic
explanation: >-
  The managed identity API writes `resourcegroups` where other services write `resourceGroups`. Azure ignores case in
  ids, so both name the same identity.
remedy: Upgrade the provider, or `replace()` the segment that differs.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/6444
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/10098
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/13244
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/28608
example: |
  ~ identity {
      ~ identity_ids = [
          - "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourcegroups/rg-shop/providers/Microsoft.ManagedIdentity/userAssignedIdentities/id-shop",
          + "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.ManagedIdentity/userAssignedIdentities/id-shop",
        ]
    }
lookalike: |
  ~ identity {
      ~ identity_ids = [
          - "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourcegroups/rg-shop/providers/Microsoft.ManagedIdentity/userAssignedIdentities/id-shop",
          + "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.ManagedIdentity/userAssignedIdentities/id-admin",
        ]
    }
