id: ibm-container-cluster-flavor-replaces
title: The default pool's flavor replaces the whole cluster
types: [ibm_container_vpc_cluster, ibm_container_cluster]
actions: [replace]
match:
  - path: flavor
    change: changed
  - path: machine_type
    change: changed
explanation: >-
  A worker pool's flavor can't be changed, and the default pool is part of the cluster resource. These providers
  destroy the cluster for it.
remedy: Keep the flavor, add a worker pool with the new one, and move the workloads there.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4968
alsoReported:
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1755
example: |
  ~ flavor = "bx2.4x16" -> "bx2.8x32" # forces replacement
lookalike: |
  ~ name = "a" -> "b" # forces replacement
