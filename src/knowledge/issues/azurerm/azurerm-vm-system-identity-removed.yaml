id: azurerm-vm-system-identity-removed
title: The machine loses an identity that Azure gave it
types: [azurerm_windows_virtual_machine, azurerm_linux_virtual_machine, azurerm_virtual_machine]
actions: [update]
match:
  - path: identity
    change: removed
    before: { has: { type: SystemAssigned } }
  - path: identity.type
    before: 'SystemAssigned, UserAssigned'
    after: UserAssigned
explanation: >-
  Azure Policy can give a machine a system-assigned identity for its agents. Removing it deletes the principal, with
  whatever was granted to it, and the policy adds a new one later.
remedy: If the identity is wanted, write it in the `identity` block.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/9464
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/23201
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/12247
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/12229
example: |
  - identity {
      - type = "SystemAssigned" -> null
    }
lookalike: |
  ~ size = "Standard_B2s" -> "Standard_B4ms"
