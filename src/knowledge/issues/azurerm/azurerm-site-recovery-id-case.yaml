id: azurerm-site-recovery-id-case
title: Site Recovery returns ids in lower case
types: [azurerm_site_recovery_replicated_vm]
match:
  - path: '*_id'
    same: case
  - path: managed_disk.*_id
    same: case
  - path: network_interface.*_id
    same: case
class: cosmetic
explanation: >-
  Site Recovery lowers the case of the disk, network and machine ids that it stores. They still name the same resources,
  and a replacement starts the replication again from nothing.
remedy: Wrap the ids in `lower()`, or ignore changes to `managed_disk`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/24123
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/13439
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/30393
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/10683
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/22695
example: |
  ~ target_network_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourcegroups/rg-shop/providers/microsoft.network/virtualnetworks/standby" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/virtualNetworks/standby"
lookalike: |
  ~ target_network_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourcegroups/rg-shop/providers/microsoft.network/virtualnetworks/standby" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/virtualNetworks/drill"
