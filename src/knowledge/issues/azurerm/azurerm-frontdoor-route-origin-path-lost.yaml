id: azurerm-frontdoor-route-origin-path-lost
title: Updating a route dropped its origin path
types: [azurerm_cdn_frontdoor_route]
actions: [update]
match:
  - path: cdn_frontdoor_origin_path
    change: added
fixed: 3.88.0
explanation: >-
  Older providers drop the origin path whenever they update anything else on a route. If you didn't just add it, the
  route has been serving from the origin's root, and this apply repairs it.
remedy: Apply, and upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/24466
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/23166
example: |
  + cdn_frontdoor_origin_path = "/images"
lookalike: |
  ~ enabled = true -> false
