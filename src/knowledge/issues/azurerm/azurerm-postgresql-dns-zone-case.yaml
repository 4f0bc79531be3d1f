id: azurerm-postgresql-dns-zone-case
title: The private DNS zone's id comes back in another case
types: [azurerm_postgresql_flexible_server]
match:
  - path: private_dns_zone_id
    same: case
class: cosmetic
fixed: 3.78.0
explanation: >-
  Azure returns the zone's id in its own spelling. Both ids name one zone, but older providers plan to replace the
  server and its data.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/pull/23660
example: |
  ~ private_dns_zone_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/privatednszones/shop.postgres.database.azure.com" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/privateDnsZones/shop.postgres.database.azure.com" # forces replacement
lookalike: |
  ~ private_dns_zone_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/privatednszones/shop.postgres.database.azure.com" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/privateDnsZones/store.postgres.database.azure.com" # forces replacement
