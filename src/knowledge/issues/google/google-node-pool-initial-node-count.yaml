id: google-node-pool-initial-node-count
title: >-
  `initial_node_count` rebuilds the pool or cluster
types: [google_container_node_pool, google_container_cluster]
actions: [replace]
match:
  - path: initial_node_count
    change: grows
  - path: initial_node_count
    change: shrinks
explanation: >-
  This count is used only at creation, so a different one destroys every node. It can differ with no edit: a resize
  outside Terraform changes what the API reports, and an import reads what is there now.
remedy: Add `initial_node_count` to `ignore_changes`, and size the pool with `node_count` or autoscaling.
url: https://github.com/hashicorp/terraform-provider-google/issues/6354
example: |
  ~ initial_node_count = 3 -> 1 # forces replacement
lookalike: |
  ~ node_count = 3 -> 1
