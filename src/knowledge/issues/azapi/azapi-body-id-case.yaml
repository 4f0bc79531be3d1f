id: azapi-body-id-case
title: An id in the body comes back in another case
types: [azapi_resource, azapi_update_resource]
match:
  - path: body.**
    same: case
    before: { matches: '^/[sS]ubscriptions/' }
class: cosmetic
explanation: >-
  The API doesn't keep the case of a resource id that it was given. Azure ignores case in ids, so both sides name the
  same resource.
remedy: Set `ignore_casing = true`, or spell the id as Azure returns it.
url: https://github.com/Azure/terraform-provider-azapi/issues/176
example: |
  ~ body = {
      ~ properties = {
          ~ subnetId = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourcegroups/rg-shop/providers/microsoft.network/virtualnetworks/hub" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/virtualNetworks/hub"
        }
    }
lookalike: |
  ~ body = {
      ~ properties = {
          ~ subnetId = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourcegroups/rg-shop/providers/microsoft.network/virtualnetworks/hub" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/virtualNetworks/edge"
        }
    }
