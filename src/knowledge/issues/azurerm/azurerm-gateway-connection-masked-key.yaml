id: azurerm-gateway-connection-masked-key
title: Azure masks the authorization key
types: [azurerm_virtual_network_gateway_connection]
actions: [update]
match:
  - path: authorization_key
fixed: 3.30.0
explanation: >-
  Azure returns asterisks for an ExpressRoute authorization key, and older providers compare them with the real one. The
  plan can't show whether the key changed too.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/14280
example: |
  ~ authorization_key = (sensitive value)
lookalike: |
  ~ routing_weight = 0 -> 10
