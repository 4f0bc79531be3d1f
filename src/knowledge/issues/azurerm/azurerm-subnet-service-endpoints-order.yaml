id: azurerm-subnet-service-endpoints-order
title: Service endpoints come back in another order
types: [azurerm_subnet, azurerm_virtual_network]
match:
  - path: '**.service_endpoints'
    same: order
  - path: '**.service_endpoint'
    same: order
class: cosmetic
explanation: >-
  Azure returns a subnet's service endpoints in an order of its own, and the order has no effect. Some provider
  versions compare them by position.
remedy: List the endpoints in the order that the state has them.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/10087
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/15157
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/10710
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/32968
example: |
  ~ service_endpoints = [
      - "Microsoft.Sql",
        "Microsoft.Web",
      + "Microsoft.Sql",
    ]
lookalike: |
  ~ service_endpoints = [
      - "Microsoft.Sql",
        "Microsoft.Web",
      + "Microsoft.Storage",
    ]
