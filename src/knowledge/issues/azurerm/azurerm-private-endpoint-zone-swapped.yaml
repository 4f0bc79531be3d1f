id: azurerm-private-endpoint-zone-swapped
title: A DNS zone group doesn't move to another zone in place
types: [azurerm_private_endpoint]
actions: [update]
match:
  - path: private_dns_zone_group.private_dns_zone_ids
    before: { matches: '/privateDnsZones/' }
    after: { matches: '/privateDnsZones/' }
  - path: private_dns_zone_group.private_dns_zone_ids
    change: removed
fixed: 4.27.0
explanation: >-
  Older providers update the existing zone group. Pointing it at another zone is reported to need the group deleted
  and made again.
remedy: >-
  Upgrade the provider, or rename the `private_dns_zone_group` in the same apply, which recreates it.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/27559
example: |
  ~ private_dns_zone_group {
      ~ private_dns_zone_ids = [
          - "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/privateDnsZones/privatelink.blob.core.windows.net",
          + "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-hub/providers/Microsoft.Network/privateDnsZones/privatelink.blob.core.windows.net",
        ]
    }
lookalike: |
  ~ private_dns_zone_group {
      ~ name = "default" -> "blob"
    }
