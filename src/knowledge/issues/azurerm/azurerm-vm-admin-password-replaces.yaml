id: azurerm-vm-admin-password-replaces
title: A new admin password replaces the machine
types: [azurerm_windows_virtual_machine, azurerm_linux_virtual_machine]
actions: [replace]
match:
  - path: admin_password
explanation: >-
  The provider can't change the password of an existing machine, and can't read it on import. A rotated or regenerated
  password destroys the machine and its OS disk.
remedy: Reset the password with `az vm user update`, and add `admin_password` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/11805
alsoReported:
  - https://github.com/equinor/terraform-baseline/issues/122
example: |
  ~ admin_password = (sensitive value) # forces replacement
lookalike: |
  ~ zone = "1" -> "2" # forces replacement
