id: azurerm-vm-automatic-updates-replaces
title: Automatic updates are fixed at creation
types: [azurerm_windows_virtual_machine]
actions: [replace]
match:
  - path: enable_automatic_updates
    change: changed
  - path: automatic_updates_enabled
    change: changed
explanation: >-
  This flag is part of the OS profile, which Azure fixes when it creates the machine. Toggling it destroys the machine
  and its OS disk.
remedy: Keep the present value, and control patching with `patch_mode` or inside Windows.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/14383
alsoReported:
  - https://github.com/aztfmod/terraform-azurerm-caf/issues/531
example: |
  ~ enable_automatic_updates = true -> false # forces replacement
lookalike: |
  ~ zone = "1" -> "2" # forces replacement
