id: azurerm-gateway-public-ip-in-place
title: A gateway can't take another public address
types: [azurerm_virtual_network_gateway]
actions: [update]
match:
  - path: ip_configuration.public_ip_address_id
    change: changed
    before: { is: set }
class: replacement
alerts: [apply-may-fail]
explanation: >-
  A gateway keeps the public address that it was made with. The plan shows an update, but Azure refuses it.
remedy: Replace the gateway with `-replace`, and plan for the tunnels to be down.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/27756
example: |
  ~ ip_configuration {
        name = "default"
      ~ public_ip_address_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/publicIPAddresses/old" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/publicIPAddresses/new"
    }
lookalike: |
  ~ sku = "VpnGw1" -> "VpnGw2"
