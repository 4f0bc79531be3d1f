id: azurerm-vm-ultra-ssd-spelled-out
title: Ultra disks were off already
types: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
match:
  - path: additional_capabilities
    change: added
    after: { only: {} }
explanation: >-
  A block that only turns capabilities off describes the machine as it is. Before 3.86.0 the provider doesn't store
  it, so the diff returns, and applying it can deallocate and restart the machine.
remedy: Leave the block out unless it turns something on.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/8606
example: |
  + additional_capabilities {
      + ultra_ssd_enabled = false
    }
lookalike: |
  + additional_capabilities {
      + ultra_ssd_enabled = true
    }
