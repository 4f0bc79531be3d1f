id: azurerm-subnet-endpoint-policies-default
title: Private endpoints stop obeying the subnet's rules
types: [azurerm_subnet]
actions: [update]
match:
  - path: private_endpoint_network_policies
    before: [Enabled, NetworkSecurityGroupEnabled, RouteTableEnabled]
    after: Disabled
class: real
explanation: >-
  The provider's default is `Disabled` from 4.0, where earlier versions enabled the policies. Once they are off,
  security groups and routes no longer apply to private endpoints in the subnet.
remedy: Write `private_endpoint_network_policies` with its present value.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/26564
alsoReported:
  - https://github.com/PaloAltoNetworks/terraform-azurerm-swfw-modules/issues/186
example: |
  ~ private_endpoint_network_policies = "Enabled" -> "Disabled"
lookalike: |
  ~ private_endpoint_network_policies = "Disabled" -> "Enabled"
