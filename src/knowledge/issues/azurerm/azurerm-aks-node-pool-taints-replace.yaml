id: azurerm-aks-node-pool-taints-replace
title: Taints and labels no longer need a new pool
types: [azurerm_kubernetes_cluster_node_pool]
actions: [replace]
match:
  - path: node_taints
    change: added
    after: { not: { is: unknown } }
  - path: node_labels
    change: added
    after: { not: { is: unknown } }
explanation: >-
  AKS can change the taints and labels of a running pool. Older providers plan a new pool for them, which evicts every
  pod on it.
remedy: If this line forces the replacement, upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/24038
example: |
  ~ node_taints = [ # forces replacement
      + "workload=batch:NoSchedule",
    ]
lookalike: |
  ~ vm_size = "Standard_D2s_v5" -> "Standard_D4s_v5" # forces replacement
