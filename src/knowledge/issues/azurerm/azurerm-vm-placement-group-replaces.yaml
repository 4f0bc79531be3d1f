id: azurerm-vm-placement-group-replaces
title: A placement group needn't replace the machine
types: [azurerm_windows_virtual_machine, azurerm_linux_virtual_machine]
actions: [replace]
match:
  - path: proximity_placement_group_id
fixed: 2.65.0
explanation: >-
  Azure can move a stopped machine into or out of a proximity placement group. Older providers delete the machine and
  its OS disk instead.
remedy: Upgrade the provider, which deallocates the machine and updates it.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/11515
example: |
  + proximity_placement_group_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Compute/proximityPlacementGroups/db" # forces replacement
lookalike: |
  ~ name = "db1" -> "db2" # forces replacement
