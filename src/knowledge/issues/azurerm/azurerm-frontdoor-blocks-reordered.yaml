id: azurerm-frontdoor-blocks-reordered
title: Front Door returns its blocks in another order
types: [azurerm_frontdoor]
actions: [update]
match:
  - path: routing_rule.name
    change: changed
  - path: frontend_endpoint.name
    change: changed
  - path: backend_pool.name
    change: changed
explanation: >-
  The classic Front Door API doesn't keep the order of rules, endpoints and pools. The provider compares them by
  position, so each seems to be rewritten into its neighbour.
remedy: Put the blocks in the order that the state has, and check that none is really missing.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/7613
example: |
  ~ routing_rule {
      ~ name = "web" -> "api"
    }
lookalike: |
  ~ routing_rule {
      ~ enabled = true -> false
    }
