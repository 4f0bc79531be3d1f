id: azurerm-aks-default-upgrade-settings
title: AKS gives a node pool a 10% surge by default
types: [azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_node_pool]
match:
  - path: default_node_pool.upgrade_settings
    change: removed
    before: { only: { max_surge: 10% } }
  - path: upgrade_settings
    change: removed
    before: { only: { max_surge: 10% } }
  - path: default_node_pool.upgrade_settings.max_surge
    before: 10%
    after: { is: zero }
  - path: upgrade_settings.max_surge
    before: 10%
    after: { is: zero }
class: server-default
explanation: >-
  Since Kubernetes 1.28, AKS fills in `max_surge = "10%"` for a pool that has no upgrade settings. The apply sends none,
  AKS keeps its default, and the diff returns.
remedy: Add `upgrade_settings { max_surge = "10%" }` to the pool.
url: https://github.com/Azure/terraform-azurerm-aks/issues/522
alsoReported:
  - https://github.com/jenkins-infra/azure/pull/727
example: |
  ~ default_node_pool {
      - upgrade_settings {
          - drain_timeout_in_minutes = 0 -> null
          - max_surge = "10%" -> null
          - node_soak_duration_in_minutes = 0 -> null
        }
    }
lookalike: |
  ~ default_node_pool {
      - upgrade_settings {
          - drain_timeout_in_minutes = 0 -> null
          - max_surge = "33%" -> null
          - node_soak_duration_in_minutes = 0 -> null
        }
    }
