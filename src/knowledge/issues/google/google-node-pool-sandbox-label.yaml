id: google-node-pool-sandbox-label
title: GKE labels sandboxed nodes itself
types: [google_container_node_pool, google_container_cluster]
match:
  - path: ['**', node_config, labels, sandbox.gke.io/runtime]
    before: gvisor
    change: removed
class: server-default
explanation: >-
  A pool with GKE Sandbox gets this reserved label, which the configuration isn't allowed to set. Older providers try
  to remove it on every plan.
remedy: Upgrade the provider.
url: https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/252
example: |
  ~ node_config {
      ~ labels = {
          - "sandbox.gke.io/runtime" = "gvisor" -> null
        }
    }
lookalike: |
  ~ node_config {
      ~ labels = {
          - "runtime" = "gvisor" -> null
        }
    }
