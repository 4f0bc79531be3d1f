id: azurerm-aks-spot-pool-defaults
title: AKS marks every spot pool itself
types: [azurerm_kubernetes_cluster_node_pool]
match:
  - path: eviction_policy
    before: Delete
    after: { is: zero }
    where:
      - { at: priority, after: Spot, orHidden: true }
  - path: node_taints
    before: 'kubernetes.azure.com/scalesetpriority=spot:NoSchedule'
    after: { is: 'null' }
  - path: node_taints
    before: { every: 'kubernetes.azure.com/scalesetpriority=spot:NoSchedule' }
    after: { is: empty }
  - path: [node_labels, kubernetes.azure.com/scalesetpriority]
    before: spot
    after: { is: 'null' }
class: server-default
explanation: >-
  AKS gives a spot pool the `scalesetpriority` taint and label, and the `Delete` eviction policy if it has none. A new
  pool would get them again, so the replacement repeats on every apply.
remedy: Write `eviction_policy = "Delete"`, the taint and the label in the configuration.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/14616
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/18237
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/25615
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/14030
example: |
  - eviction_policy = "Delete" -> null # forces replacement
    # (4 unchanged attributes hidden)
lookalike: |
  - eviction_policy = "Deallocate" -> null # forces replacement
