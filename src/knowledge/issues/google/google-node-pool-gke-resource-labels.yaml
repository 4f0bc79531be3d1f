id: google-node-pool-gke-resource-labels
title: GKE adds its own resource labels
types: [google_container_node_pool, google_container_cluster]
match:
  - path: '**.node_config.resource_labels.goog-gke-*'
    change: removed
class: server-default
fixed: 6.18.1
explanation: >-
  GKE labels a pool's machines with keys such as `goog-gke-node-pool-provisioning-model`. The configuration doesn't
  have them, so the provider tries to remove them and GKE puts them back.
remedy: Upgrade the provider to 6.18.1, or to 5.45.1 on version 5.
url: https://github.com/hashicorp/terraform-provider-google/issues/21058
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/15848
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/12877
example: |
  ~ node_config {
      ~ resource_labels = {
          - "goog-gke-node-pool-provisioning-model" = "on-demand" -> null
        }
    }
lookalike: |
  ~ node_config {
      ~ resource_labels = {
          - "team" = "search" -> null
        }
    }
