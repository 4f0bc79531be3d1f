id: azurerm-vm-custom-data-after-import
title: Custom data can't be read from a machine
types: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
actions: [replace]
match:
  - path: custom_data
    change: added
explanation: >-
  Azure never returns custom data, so an imported machine has none in its state. The provider sees it as new and
  replaces the machine, even if it booted with the very same data.
remedy: Add `custom_data` to `ignore_changes` for an imported machine.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/7234
example: |
  + custom_data = (sensitive value) # forces replacement
lookalike: |
  ~ zone = "1" -> "2" # forces replacement
