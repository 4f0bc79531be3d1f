id: azurerm-redis-sku-downgrade
title: A cache can't move to a lower tier
types: [azurerm_redis_cache]
actions: [update]
match:
  - path: sku_name
    before: Premium
    after: [Standard, Basic]
  - path: sku_name
    before: Standard
    after: Basic
class: replacement
alerts: [apply-may-fail]
fixed: 3.21.0
warnIfVersionUnknown: true
explanation: >-
  Azure scales a cache up through the tiers, never down. The provider plans an update, and the apply fails.
remedy: Replace the cache on purpose. Newer providers plan that themselves.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/17740
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/21123
example: |
  ~ sku_name = "Standard" -> "Basic"
lookalike: |
  ~ sku_name = "Standard" -> "Premium"
