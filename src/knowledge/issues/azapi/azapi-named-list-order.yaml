id: azapi-named-list-order
title: Azure returns these lists in its own order
types: [azapi_resource, azapi_update_resource]
match:
  - path: body.properties.subnets
    same: order
  - path: body.**.serviceEndpoints
    same: order
  - path: body.properties.applicationGroupReferences
    same: order
  - path: body.properties.applicationGroupIds
    same: order
  - path: body.properties.contentFilters
    same: order
  - path: body.properties.requestRoutingRules
    same: order
class: cosmetic
explanation: >-
  The elements of these lists are identified by name or id, and Azure doesn't keep their order. Sending them in another
  order changes nothing.
remedy: Upgrade the provider, which matches list elements by `name`, or list them as Azure does.
url: https://github.com/Azure/terraform-provider-azapi/issues/445
alsoReported:
  - https://github.com/Azure/terraform-provider-azapi/issues/1056
  - https://github.com/Azure/terraform-provider-azapi/issues/552
  - https://github.com/Azure/terraform-provider-azapi/issues/789
example: |
  ~ body = {
      ~ properties = {
          ~ applicationGroupIds = [
              - "desktops",
                "remote-apps",
              + "desktops",
            ]
        }
    }
lookalike: |
  ~ body = {
      ~ properties = {
          ~ applicationGroupIds = [
              - "desktops",
                "remote-apps",
              + "kiosks",
            ]
        }
    }
