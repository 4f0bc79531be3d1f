id: azurerm-gateway-sku-family
title: A gateway can't be resized into another SKU family
types: [azurerm_virtual_network_gateway]
actions: [update]
match:
  - path: sku
    before: [Standard, HighPerformance, UltraPerformance]
    after: { matches: '^ErGw\dAZ$' }
  - path: sku
    before: { matches: '^ErGw(\dAZ|Scale)$' }
    after: [Standard, HighPerformance, UltraPerformance]
  - path: sku
    before: Basic
    after: { matches: '^VpnGw\d(AZ)?$' }
  - path: sku
    before: { matches: '^VpnGw\d(AZ)?$' }
    after: Basic
class: replacement
alerts: [apply-may-fail]
explanation: >-
  Azure resizes a gateway only within its family of SKUs. The provider plans a move to another family as an update,
  and the apply fails.
remedy: >-
  Use Azure's gateway migration where it is offered. Otherwise replace the gateway and its connections, and plan for
  the outage.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/20007
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/5535
example: |
  ~ sku = "Standard" -> "ErGw1AZ"
lookalike: |
  ~ sku = "VpnGw1" -> "VpnGw2"
