id: azurerm-vm-windows-license-replaces
title: A license type needn't replace the machine
types: [azurerm_windows_virtual_machine]
actions: [replace]
match:
  - path: license_type
    after: [Windows_Server, Windows_Client]
fixed: 2.29.0
explanation: >-
  Azure changes the license of a running machine. These providers delete the machine and its OS disk instead.
remedy: >-
  Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/7409
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/7192
example: |
  ~ license_type = "None" -> "Windows_Server" # forces replacement
lookalike: |
  ~ zone = "1" -> "2" # forces replacement
