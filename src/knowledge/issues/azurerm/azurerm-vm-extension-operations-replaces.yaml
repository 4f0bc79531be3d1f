id: azurerm-vm-extension-operations-replaces
title: Allowing extensions needn't replace the machine
types: [azurerm_windows_virtual_machine, azurerm_linux_virtual_machine]
actions: [replace]
match:
  - path: allow_extension_operations
    change: changed
explanation: >-
  Azure can switch this on a running machine. Early 2.x providers delete the machine and its OS disk instead.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/7070
example: |
  ~ allow_extension_operations = false -> true # forces replacement
lookalike: |
  ~ name = "db1" -> "db2" # forces replacement
