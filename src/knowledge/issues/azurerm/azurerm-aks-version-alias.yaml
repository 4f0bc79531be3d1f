id: azurerm-aks-version-alias
title: A minor version stands for its current patch
types: [azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_node_pool]
match:
  - path: kubernetes_version
    same: version-prefix
    before: { matches: '^\d+\.\d+\.\d+$' }
    after: { matches: '^\d+\.\d+$' }
  - path: orchestrator_version
    same: version-prefix
    before: { matches: '^\d+\.\d+\.\d+$' }
    after: { matches: '^\d+\.\d+$' }
  - path: default_node_pool.orchestrator_version
    same: version-prefix
    before: { matches: '^\d+\.\d+\.\d+$' }
    after: { matches: '^\d+\.\d+$' }
class: cosmetic
assumption: The cluster isn't meant to move to a newer patch in this apply.
explanation: >-
  AKS accepts `1.30` as an alias and can report the full version that it runs, such as after an automatic upgrade.
  Sending the alias of the same minor version doesn't start an upgrade.
remedy: Apply once, or ignore changes to the version where an upgrade channel manages it.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/26946
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/31372
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/32625
example: |
  ~ kubernetes_version = "1.30.4" -> "1.30"
lookalike: |
  ~ kubernetes_version = "1.30.4" -> "1.31"
