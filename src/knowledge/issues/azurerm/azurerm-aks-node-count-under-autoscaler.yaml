id: azurerm-aks-node-count-under-autoscaler
title: The node count belongs to the autoscaler
types: [azurerm_kubernetes_cluster]
actions: [update]
match:
  - path: default_node_pool.node_count
    change: changed
    where:
      - { at: auto_scaling_enabled, after: true }
  - path: default_node_pool.node_count
    change: changed
    where:
      - { at: enable_auto_scaling, after: true }
alerts: [apply-may-fail]
explanation: >-
  The autoscaler has moved the default pool away from the configured count. The provider refuses to change `node_count`
  while autoscaling is on, and fails the apply.
remedy: Leave `node_count` out, or ignore changes to it.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/14522
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/4429
  - https://github.com/hashicorp/terraform/issues/30097
example: |
  ~ default_node_pool {
        auto_scaling_enabled = true
      ~ node_count = 5 -> 3
    }
lookalike: |
  ~ default_node_pool {
        auto_scaling_enabled = false
      ~ node_count = 5 -> 3
    }
