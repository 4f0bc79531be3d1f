id: azurerm-peering-remote-network-case
title: The remote network's id comes back in another case
types: [azurerm_virtual_network_peering]
match:
  - path: remote_virtual_network_id
    same: case
class: cosmetic
explanation: >-
  Azure ignores case in resource ids, and returns the remote network's resource group as it was first spelled. Both ids
  name the same network, and replacing the peering interrupts traffic.
remedy: Spell the id as the state has it, or add `remote_virtual_network_id` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/8289
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/24808
example: |
  ~ remote_virtual_network_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/RG-SHOP/providers/Microsoft.Network/virtualNetworks/hub" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/virtualNetworks/hub" # forces replacement
lookalike: |
  ~ remote_virtual_network_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/RG-SHOP/providers/Microsoft.Network/virtualNetworks/hub" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/virtualNetworks/edge" # forces replacement
