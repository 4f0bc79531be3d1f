id: google-cluster-inline-node-pool
title: An inline node pool rebuilds the whole cluster
types: [google_container_cluster]
actions: [replace]
match:
  - path: node_pool
    change: added
    after: { has: { name: { is: set } } }
explanation: >-
  Adding a `node_pool` block to a cluster replaces the cluster. With `remove_default_node_pool = true`, an inline
  default pool is deleted after creation, so this comes back on every run.
remedy: Manage pools as `google_container_node_pool` resources.
url: https://github.com/hashicorp/terraform-provider-google/issues/3409
example: |
  + node_pool { # forces replacement
      + name = "default-pool"
    }
lookalike: |
  ~ name = "apps" -> "apps-2" # forces replacement
