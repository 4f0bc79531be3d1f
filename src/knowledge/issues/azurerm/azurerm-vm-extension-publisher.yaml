id: azurerm-vm-extension-publisher
title: An extension can't change its publisher
types: [azurerm_virtual_machine_extension]
actions: [update]
match:
  - path: publisher
    change: changed
class: replacement
alerts: [apply-may-fail]
fixed: 2.71.0
warnIfVersionUnknown: true
explanation: >-
  Azure refuses to change the publisher of an installed extension. Older providers plan it as an update all the same.
remedy: Upgrade the provider, or apply with `-replace`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/12721
example: |
  ~ publisher = "Microsoft.Azure.ActiveDirectory.LinuxSSH" -> "Microsoft.Azure.ActiveDirectory"
lookalike: |
  ~ type_handler_version = "1.0" -> "1.1"
