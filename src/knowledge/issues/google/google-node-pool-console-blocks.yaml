id: google-node-pool-console-blocks
title: The console writes blocks that turn nothing on
types: [google_container_node_pool, google_container_cluster]
match:
  - path: '**.node_config.advanced_machine_features'
    change: removed
    before: { only: {} }
  - path: '**.queued_provisioning'
    change: removed
    before: { only: {} }
class: server-default
explanation: >-
  A pool made in the console reports these blocks with every feature off. After an import, leaving them out replaces
  the pool with one that is the same.
remedy: Write the blocks as the state has them, or add them to `ignore_changes`.
url: https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2304
example: |
  - queued_provisioning {
      - enabled = false -> null
    }
  ~ node_config {
      - advanced_machine_features {
          - enable_nested_virtualization = false -> null
          - threads_per_core = 0 -> null
        }
    }
lookalike: |
  - queued_provisioning {
      - enabled = false -> null
    }
  ~ node_config {
      - advanced_machine_features {
          - enable_nested_virtualization = false -> null
          - threads_per_core = 1 -> null
        }
    }
