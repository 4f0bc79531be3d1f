id: azurerm-security-group-id-case
title: A security group id is spelled in two cases
types: [azurerm_network_interface_security_group_association, azurerm_subnet_network_security_group_association]
match:
  - path: network_security_group_id
    same: case
class: cosmetic
explanation: >-
  Azure sometimes returns the group's id with its names in capitals. It is the same group, and the interface or subnet
  goes without it while the association is replaced.
remedy: Add `network_security_group_id` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/pull/22070
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/11590
example: |
  ~ network_security_group_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/RG-SHOP/providers/Microsoft.Network/networkSecurityGroups/web" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/networkSecurityGroups/web" # forces replacement
lookalike: |
  ~ network_security_group_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/RG-SHOP/providers/Microsoft.Network/networkSecurityGroups/web" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-store/providers/Microsoft.Network/networkSecurityGroups/web" # forces replacement
