id: google-node-pool-last-label-removed
title: Removing a pool's last label is reported to fail
types: [google_container_node_pool]
actions: [update]
match:
  - path: node_config.labels.*
    change: removed
    where:
      - { at: /node_config.labels, after: { is: empty } }
explanation: >-
  With no labels left, the provider sends an update that names no field, and GKE answers with a 400 that lists the
  fields it expected. Reports run from 2023 to 2025.
remedy: Keep one label, or clear them with `gcloud container node-pools update --node-labels=""`.
url: https://github.com/hashicorp/terraform-provider-google/issues/15848
example: |
  ~ node_config {
      ~ labels = {
          - "tier" = "web" -> null
        }
    }
lookalike: |
  ~ node_config {
      ~ labels = {
          - "tier" = "web" -> null
            # (1 unchanged element hidden)
        }
    }
