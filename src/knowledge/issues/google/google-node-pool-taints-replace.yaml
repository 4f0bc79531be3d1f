id: google-node-pool-taints-replace
title: New taints rebuild the node pool
types: [google_container_node_pool]
actions: [replace]
match:
  - path: node_config.taint
    change: added
    after: { not: { is: unknown } }
  - path: node_config.taint.*
    change: changed
fixed: 5.4.0
explanation: >-
  GKE can change a pool's taints in place, but these providers delete the pool and evict everything on it.
remedy: Upgrade the provider, or change the taints with `gcloud` and then write the same ones.
url: https://github.com/hashicorp/terraform-provider-google/issues/13872
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/16054
  - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/1636
example: |
  ~ node_config {
      ~ taint = [ # forces replacement
          + {
              + effect = "NO_SCHEDULE"
              + key = "dedicated"
              + value = "batch"
            },
        ]
    }
lookalike: |
  ~ node_config {
      ~ preemptible = false -> true # forces replacement
    }
