id: google-node-pool-machine-type-in-place
title: A new machine type rolls every node
types: [google_container_node_pool]
actions: [update]
match:
  - path: node_config.machine_type
    change: changed
introduced: 5.10.0
explanation: >-
  The pool stays, but GKE recreates each of its nodes. One report has the apply finishing at once with the old machines
  still running.
remedy: Check the pool's machine type after the apply. For a controlled move, add a new pool and drain this one.
url: https://github.com/hashicorp/terraform-provider-google/issues/23502
example: |
  ~ node_config {
      ~ machine_type = "e2-standard-4" -> "n2-standard-8"
    }
lookalike: |
  ~ node_count = 3 -> 4
