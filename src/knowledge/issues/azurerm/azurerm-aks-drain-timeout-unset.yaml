id: azurerm-aks-drain-timeout-unset
title: Unsetting the drain timeout replaces the cluster or pool
types: [azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_node_pool]
match:
  - path: default_node_pool.upgrade_settings.drain_timeout_in_minutes
    before: { is: set }
    after: { is: zero }
  - path: upgrade_settings.drain_timeout_in_minutes
    before: { is: set }
    after: { is: zero }
  - path: default_node_pool.upgrade_settings
    change: removed
    before: { has: { drain_timeout_in_minutes: { is: set } } }
  - path: upgrade_settings
    change: removed
    before: { has: { drain_timeout_in_minutes: { is: set } } }
introduced: 3.106.0
explanation: >-
  AKS can't clear a drain timeout once it is set, so the provider plans a new pool, or a new cluster for the default
  pool. The value often comes from the CLI or the portal and was never in the configuration.
remedy: Write the present `drain_timeout_in_minutes` in `upgrade_settings`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/26568
alsoReported:
  - https://github.com/Azure/terraform-azurerm-aks/issues/561
example: |
  ~ default_node_pool {
      ~ upgrade_settings {
          - drain_timeout_in_minutes = 30 -> null # forces replacement
        }
    }
lookalike: |
  ~ default_node_pool {
      ~ upgrade_settings {
          ~ drain_timeout_in_minutes = 30 -> 45
        }
    }
