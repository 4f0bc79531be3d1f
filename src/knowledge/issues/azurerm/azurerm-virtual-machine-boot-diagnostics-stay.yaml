id: azurerm-virtual-machine-boot-diagnostics-stay
title: Boot diagnostics outlive their block
types: [azurerm_virtual_machine]
actions: [update]
match:
  - path: boot_diagnostics
    change: removed
explanation: >-
  This resource sends nothing about boot diagnostics when the block is gone, so Azure has been reported to keep them,
  and the same diff comes back.
remedy: Keep the block, with `enabled = false`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/1167
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/16499
example: |
  - boot_diagnostics {
      - enabled = true -> null
      - storage_uri = "https://diag.blob.core.windows.net/" -> null
    }
lookalike: |
  ~ vm_size = "Standard_B2s" -> "Standard_B4ms"
