id: azurerm-public-ip-ddos-protection-reverted
title: The address loses its own DDoS protection
types: [azurerm_public_ip]
actions: [update]
match:
  - path: ddos_protection_mode
    before: Enabled
    after: VirtualNetworkInherited
explanation: >-
  `VirtualNetworkInherited` is the provider's default, so it undoes protection that was switched on in the portal.
  Unless the network has a DDoS plan, the address is left without one.
remedy: Write `ddos_protection_mode = "Enabled"`.
url: https://github.com/Azure/terraform-azurerm-caf-enterprise-scale/issues/1268
alsoReported:
  - https://github.com/Azure/Azure-Landing-Zones/issues/453
example: |
  ~ ddos_protection_mode = "Enabled" -> "VirtualNetworkInherited"
lookalike: |
  ~ ddos_protection_mode = "Disabled" -> "Enabled"
