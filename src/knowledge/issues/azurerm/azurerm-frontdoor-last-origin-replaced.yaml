id: azurerm-frontdoor-last-origin-replaced
title: The last origin of a routed group can't be deleted
types: [azurerm_cdn_frontdoor_origin]
actions: [replace]
match:
  - path: name
    change: changed
explanation: >-
  A new name replaces the origin. Front Door refuses to delete a group's last origin while a route or rule uses the
  group.
remedy: If this is the group's only origin, add the new one in one apply and remove the old one in the next.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/27652
example: |
  ~ name = "blue" -> "green" # forces replacement
lookalike: |
  ~ priority = 1 -> 2
