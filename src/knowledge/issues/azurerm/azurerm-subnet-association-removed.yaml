id: azurerm-subnet-association-removed
title: The subnet drops an association made by another resource
types: [azurerm_subnet]
actions: [update]
match:
  - path: network_security_group_id
    change: removed
  - path: route_table_id
    change: removed
class: real
fixed: 2.0.0
explanation: >-
  In 1.x the subnet also owns its security group and route table. Unless it names them too, it undoes the association
  resources on every other apply and leaves the subnet unfiltered.
remedy: Set the same ids on the subnet, or upgrade to 2.0 or later.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/2526
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/3077
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/2918
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/3749
example: |
  - network_security_group_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/networkSecurityGroups/nsg-apps" -> null
lookalike: |
  + network_security_group_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/networkSecurityGroups/nsg-apps"
