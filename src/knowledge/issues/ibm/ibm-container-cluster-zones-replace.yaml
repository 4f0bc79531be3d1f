id: ibm-container-cluster-zones-replace
title: A change of zones replaces the cluster
types: [ibm_container_vpc_cluster]
actions: [replace]
match:
  - path: zones.name
    after: { matches: '.' }
  - path: zones
    change: removed
fixed: 1.9.0
explanation: >-
  These providers compare zones by position and rebuild the cluster for any difference. That is also reported with no
  edit, when the blocks are dynamic.
remedy: Upgrade the provider.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1546
alsoReported:
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1225
example: |
  ~ zones {
      ~ name = "eu-de-2" -> "eu-de-1" # forces replacement
    }
  ~ zones {
      ~ name = "eu-de-1" -> "eu-de-3" # forces replacement
    }
lookalike: |
  ~ name = "a" -> "b" # forces replacement
