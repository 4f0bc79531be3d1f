id: azurerm-aks-public-fqdn-replaces
title: A private cluster's public name needn't replace it
types: [azurerm_kubernetes_cluster]
actions: [replace]
match:
  - path: private_cluster_public_fqdn_enabled
    after: [true, false]
fixed: 2.78.0
explanation: >-
  AKS switches the public name of a private cluster in place. These providers plan a new cluster for it, which is
  reported after no more than an upgrade to 2.73.0.
remedy: >-
  Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/13099
example: |
  ~ private_cluster_public_fqdn_enabled = true -> false # forces replacement
lookalike: |
  ~ dns_prefix = "shop" -> "store" # forces replacement
