id: azurerm-subnet-id-case
title: A subnet id is spelled in two cases
types: [azurerm_api_management, azurerm_network_interface, azurerm_subnet_*_association]
match:
  - path: '**.subnet_id'
    same: case
class: cosmetic
explanation: >-
  Azure returns the subnet's id in a case of its own, which may differ from a hand-built id or a data source's. Both
  name the same subnet.
remedy: Write the id as the state has it, or `replace()` the segments that differ.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/23465
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/535
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/11590
example: |
  ~ virtual_network_configuration {
      ~ subnet_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/RG-SHOP/providers/Microsoft.Network/virtualNetworks/hub/subnets/api" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/virtualNetworks/hub/subnets/api"
    }
lookalike: |
  ~ virtual_network_configuration {
      ~ subnet_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/RG-SHOP/providers/Microsoft.Network/virtualNetworks/hub/subnets/api" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-store/providers/Microsoft.Network/virtualNetworks/hub/subnets/api"
    }
