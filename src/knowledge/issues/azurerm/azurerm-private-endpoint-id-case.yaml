id: azurerm-private-endpoint-id-case
title: A private endpoint's ids come back in another case
types: [azurerm_private_endpoint]
match:
  - path: subnet_id
    same: case
  - path: private_service_connection.private_connection_resource_id
    same: case
  - path: private_dns_zone_group.private_dns_zone_ids
    same: case
class: cosmetic
explanation: >-
  The network API returns the subnet, target and zone ids in its own spelling. Azure ignores case in ids, so both sides
  name the same resource, and a replacement would only cost the endpoint its address.
remedy: Spell the id as the state has it, or ignore changes to that argument.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/24808
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/27378
example: |
  ~ subnet_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/RG-SHOP/providers/Microsoft.Network/virtualNetworks/hub/subnets/data" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/virtualNetworks/hub/subnets/data" # forces replacement
lookalike: |
  ~ subnet_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/RG-SHOP/providers/Microsoft.Network/virtualNetworks/hub/subnets/data" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/virtualNetworks/hub/subnets/apps" # forces replacement
