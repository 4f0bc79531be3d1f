id: azurerm-aks-network-migration-replaces
title: AKS can migrate this network setting in place
types: [azurerm_kubernetes_cluster]
actions: [replace]
match:
  - path: network_profile.network_data_plane
    after: cilium
  - path: network_profile.ebpf_data_plane
    after: cilium
  - path: network_profile.network_policy
    after: cilium
  - path: network_profile.network_plugin
    before: kubenet
    after: azure
fixed: 4.66.0
explanation: >-
  AKS can move a running cluster to Cilium, and from kubenet to Azure CNI Overlay. Older providers plan a new cluster
  for both.
remedy: >-
  Upgrade the provider: 4.58.0 updates to Cilium, and 4.66.0 to the overlay. Or migrate with `az aks update` and then
  change the configuration.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/30946
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/22918
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/31683
example: |
  ~ network_profile {
      ~ network_data_plane = "azure" -> "cilium" # forces replacement
    }
lookalike: |
  ~ dns_prefix = "shop" -> "store" # forces replacement
