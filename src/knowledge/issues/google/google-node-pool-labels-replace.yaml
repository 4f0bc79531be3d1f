id: google-node-pool-labels-replace
title: New node labels rebuild the node pool
types: [google_container_node_pool]
actions: [replace]
match:
  - path: node_config.labels
    after: { not: { is: unknown } }
fixed: 4.48.0
explanation: >-
  GKE can change a pool's Kubernetes labels in place, but older providers delete the pool and evict everything on it.
remedy: Upgrade the provider, or change the labels with `gcloud` and then write the same ones.
url: https://github.com/hashicorp/terraform-provider-google/issues/14196
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/13577
  - https://github.com/hashicorp/terraform-provider-google/issues/2532
example: |
  ~ node_config {
      ~ labels = { # forces replacement
          ~ "tier" = "web" -> "edge"
        }
    }
lookalike: |
  ~ node_config {
      ~ preemptible = false -> true # forces replacement
    }
