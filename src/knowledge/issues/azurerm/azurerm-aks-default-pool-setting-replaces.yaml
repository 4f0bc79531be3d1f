id: azurerm-aks-default-pool-setting-replaces
title: A setting of the default pool replaces the whole cluster
types: [azurerm_kubernetes_cluster]
actions: [replace]
match:
  - path: default_node_pool.fips_enabled
    after: true
  - path: default_node_pool.only_critical_addons_enabled
    after: true
fixed: 3.80.0
explanation: >-
  These settings take new nodes, and older providers get them by replacing the cluster. Later ones rebuild only the
  pool: from 3.59.0 for `only_critical_addons_enabled`, and from 3.80.0 for `fips_enabled`.
remedy: >-
  Upgrade the provider, and set `temporary_name_for_rotation` on the pool.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/23614
alsoReported:
  - https://github.com/Azure/terraform-azurerm-aks/issues/509
example: |
  ~ default_node_pool {
      ~ fips_enabled = false -> true # forces replacement
    }
lookalike: |
  ~ dns_prefix = "shop" -> "store" # forces replacement
