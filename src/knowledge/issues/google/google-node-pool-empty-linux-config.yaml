id: google-node-pool-empty-linux-config
title: GKE reports an empty Linux block
types: [google_container_node_pool]
match:
  - path: node_config.linux_node_config
    change: removed
    before: { only: {} }
  - path: node_config.linux_node_config
    change: removed
    before: { only: { cgroup_mode: CGROUP_MODE_UNSPECIFIED } }
class: server-default
explanation: >-
  After an update made with `gcloud`, a pool can report Linux settings with nothing in them. Removing the block changes
  no node, and the diff returns.
remedy: Upgrade the provider to 6.8.0 or later, or add the block to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/12422
example: |
  ~ node_config {
      - linux_node_config {
          - sysctls = {} -> null
        }
    }
lookalike: |
  ~ node_config {
      - linux_node_config {
          - cgroup_mode = "CGROUP_MODE_V2" -> null
        }
    }
