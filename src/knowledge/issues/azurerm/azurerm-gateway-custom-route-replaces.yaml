id: azurerm-gateway-custom-route-replaces
title: A custom route needn't replace the gateway
types: [azurerm_virtual_network_gateway]
actions: [replace]
match:
  - path: custom_route
  - path: custom_route.address_prefixes
fixed: 2.57.0
explanation: >-
  Azure can change advertised routes in place. Older providers rebuild the gateway, which takes every tunnel down for a
  long while.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/11403
example: |
  ~ custom_route {
      ~ address_prefixes = [ # forces replacement
          + "10.8.0.0/16",
        ]
    }
lookalike: |
  ~ name = "vpn" -> "vpn-1" # forces replacement
