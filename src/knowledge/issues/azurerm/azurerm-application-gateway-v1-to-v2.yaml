id: azurerm-application-gateway-v1-to-v2
title: A v1 gateway can't become a v2 gateway
types: [azurerm_application_gateway]
actions: [update]
match:
  - path: sku.tier
    before: [Standard, WAF]
    after: [Standard_v2, WAF_v2]
class: replacement
alerts: [apply-may-fail]
explanation: >-
  The two generations are different services, and Azure doesn't convert one into the other. The provider plans the new
  tier as an update, which fails.
remedy: >-
  Create the v2 gateway beside the old one and move the traffic, or apply with `-replace`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/3713
example: |
  ~ sku {
      ~ name = "WAF_Medium" -> "WAF_v2"
      ~ tier = "WAF" -> "WAF_v2"
    }
lookalike: |
  ~ sku {
      ~ name = "Standard_v2" -> "WAF_v2"
      ~ tier = "Standard_v2" -> "WAF_v2"
    }
