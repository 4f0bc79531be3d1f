id: azurerm-public-ip-ddos-mode-default
title: An address inherits DDoS protection by default
types: [azurerm_public_ip]
match:
  - path: ddos_protection_mode
    before: { is: zero }
    after: VirtualNetworkInherited
class: server-default
introduced: 3.31.0
explanation: >-
  Addresses from before this argument have no mode in their state. Inheriting the network's protection is what they
  already do.
remedy: Apply it once.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/19855
example: |
  + ddos_protection_mode = "VirtualNetworkInherited"
lookalike: |
  + ddos_protection_mode = "Disabled"
