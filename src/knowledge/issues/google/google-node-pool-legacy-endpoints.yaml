id: google-node-pool-legacy-endpoints
title: GKE adds `disable-legacy-endpoints` to node metadata
types: [google_container_node_pool, google_container_cluster]
match:
  - path: '**.node_config.metadata.disable-legacy-endpoints'
    before: true
    change: removed
class: server-default
explanation: >-
  GKE has set this key on every node pool since 1.12. When the configuration has `metadata` without it, the provider
  replaces the pool, and the new one gets the key again.
remedy: Add `disable-legacy-endpoints = "true"` to `metadata`.
url: https://github.com/hashicorp/terraform-provider-google/issues/3230
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/3725
example: |
  ~ node_config {
      ~ metadata = { # forces replacement
          - "disable-legacy-endpoints" = "true" -> null
        }
    }
lookalike: |
  ~ node_config {
      ~ metadata = { # forces replacement
          - "block-project-ssh-keys" = "true" -> null
        }
    }
