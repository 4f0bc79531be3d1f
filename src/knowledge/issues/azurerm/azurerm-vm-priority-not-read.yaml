id: azurerm-vm-priority-not-read
title: An imported machine lacks its default priority
types: [azurerm_windows_virtual_machine, azurerm_linux_virtual_machine, azurerm_*_virtual_machine_scale_set]
match:
  - path: priority
    before: { is: zero }
    after: Regular
class: server-default
explanation: >-
  Azure reports no priority for a regular machine that was made without one. After an import the provider fills in
  `Regular`, and plans a new machine that would be no different.
remedy: Upgrade the provider, or add `priority` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/5936
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/8454
example: |
  + priority = "Regular" # forces replacement
lookalike: |
  + priority = "Spot" # forces replacement
