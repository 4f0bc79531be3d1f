id: azurerm-vm-user-identity-not-removed
title: A removed identity stays assigned
types: [azurerm_linux_virtual_machine_scale_set, azurerm_linux_virtual_machine]
actions: [update]
match:
  - path: identity.identity_ids
    change: removed
    where:
      - { at: identity_ids, after: { is: set } }
alerts: [silently-ignored]
fixed: 4.25.0
explanation: >-
  These providers can't take one user-assigned identity off a machine or scale set. The apply succeeds, and the
  machine keeps that identity's access.
remedy: >-
  Upgrade the provider, or remove the identity with the CLI.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/25058
example: |
  ~ identity {
      ~ identity_ids = [
          - "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.ManagedIdentity/userAssignedIdentities/id-admin",
            "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.ManagedIdentity/userAssignedIdentities/id-shop",
        ]
    }
lookalike: |
  ~ identity {
      ~ identity_ids = [
          + "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.ManagedIdentity/userAssignedIdentities/id-admin",
            "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.ManagedIdentity/userAssignedIdentities/id-shop",
        ]
    }
