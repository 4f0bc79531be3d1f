id: google-cluster-node-config-from-other-pool
title: The cluster's `node_config` is read from another pool
types: [google_container_cluster]
actions: [replace]
match:
  - path: node_config
    after: { not: { is: unknown } }
    where:
      - { at: /remove_default_node_pool, after: true, orHidden: true }
explanation: >-
  A cluster's own `node_config` describes its default pool. Once that pool is removed, the provider reads the settings
  of another, sees a difference and plans to destroy the whole cluster.
remedy: With separate node pools, leave `node_config` out of the cluster or add it to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/2115
example: |2
    remove_default_node_pool = true
  ~ node_config {
      ~ machine_type = "n2-standard-8" -> "e2-medium" # forces replacement
    }
lookalike: |2
    remove_default_node_pool = false
  ~ node_config {
      ~ machine_type = "n2-standard-8" -> "e2-medium" # forces replacement
    }
