id: azurerm-app-vnet-integration-removed
title: The app is disconnected from its virtual network
types: [azurerm_linux_web_app, azurerm_*_web_app*, azurerm_*function_app*, azurerm_logic_app_standard]
actions: [update]
match:
  - path: virtual_network_subnet_id
    change: removed
class: real
explanation: >-
  If `azurerm_app_service_virtual_network_swift_connection` made the connection, the app resource reads it as its own
  and removes it. The two then undo each other on alternate applies.
remedy: >-
  Set `virtual_network_subnet_id` on the app and drop the other resource, or add the argument to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/17930
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/18225
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/25974
example: |
  - virtual_network_subnet_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/virtualNetworks/hub/subnets/apps" -> null
lookalike: |
  + virtual_network_subnet_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/virtualNetworks/hub/subnets/apps"
