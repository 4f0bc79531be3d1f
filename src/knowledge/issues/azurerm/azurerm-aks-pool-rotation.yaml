id: azurerm-aks-pool-rotation
title: This update rebuilds every node of the pool
types: [azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_node_pool]
actions: [update]
match:
  - path: default_node_pool.vm_size
  - path: default_node_pool.os_disk_size_gb
  - path: default_node_pool.os_disk_type
  - path: default_node_pool.max_pods
  - path: default_node_pool.vnet_subnet_id
  - path: default_node_pool.only_critical_addons_enabled
  - path: vm_size
  - path: os_disk_size_gb
  - path: os_disk_type
  - path: max_pods
  - path: vnet_subnet_id
explanation: >-
  The plan shows an update, but the provider makes a temporary pool, deletes this one and builds it again, without
  draining the nodes. The apply fails unless `temporary_name_for_rotation` is set.
remedy: Set `temporary_name_for_rotation`, check that there's quota for a second pool, and expect pods to restart.
url: https://github.com/Azure/terraform-azurerm-aks/issues/332
alsoReported:
  - https://github.com/Azure/terraform-azurerm-aks/issues/677
  - https://github.com/Azure/terraform-azurerm-aks/issues/633
  - https://github.com/aztfmod/terraform-azurerm-caf/issues/1819
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/27791
example: |
  ~ default_node_pool {
        name = "system"
      ~ vm_size = "Standard_D2s_v5" -> "Standard_D4s_v5"
    }
lookalike: |
  ~ default_node_pool {
        name = "system"
      ~ max_count = 3 -> 5
    }
