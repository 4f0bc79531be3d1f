id: google-node-pool-image-streaming-off
title: Image streaming may be off either way
types: [google_container_node_pool, google_container_cluster]
match:
  - path: '**.node_config.gcfs_config'
    change: added
    after: { only: {} }
  - path: '**.node_config.gcfs_config'
    change: removed
    before: { only: {} }
explanation: >-
  GKE reports a disabled `gcfs_config` for some pools and none for others. Before 6.2.0, the difference replaces the
  pool. The block matters only where the cluster turns image streaming on by default: it then opts this pool out.
remedy: Upgrade the provider to 6.4.0 or later, or match the state by adding or removing the block.
url: https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2085
alsoReported:
  - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2048
  - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2100
example: |
  ~ node_config {
      + gcfs_config {
          + enabled = false # forces replacement
        }
    }
lookalike: |
  ~ node_config {
      + gcfs_config {
          + enabled = true # forces replacement
        }
    }
