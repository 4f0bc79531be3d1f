id: azurerm-vm-related-id-case
title: The compute API returns ids in capitals
types: [azurerm_virtual_machine, azurerm_windows_virtual_machine, azurerm_linux_virtual_machine]
match:
  - path: availability_set_id
    same: case
  - path: proximity_placement_group_id
    same: case
  - path: storage_os_disk.managed_disk_id
    same: case
  - path: storage_data_disk.managed_disk_id
    same: case
class: cosmetic
explanation: >-
  Azure returns the ids of a machine's availability set and disks with parts in capitals. Ids ignore case, so both sides
  name the same thing.
remedy: Upgrade the provider, or ignore changes to the id.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/582
alsoReported:
  - https://github.com/hashicorp/terraform/issues/6331
example: |
  ~ availability_set_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Compute/availabilitySets/WEB" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Compute/availabilitySets/web" # forces replacement
lookalike: |
  ~ availability_set_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Compute/availabilitySets/WEB" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Compute/availabilitySets/api" # forces replacement
