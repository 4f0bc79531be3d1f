id: google-cluster-global-access-off
title: Global access that is off isn't returned
types: [google_container_cluster]
match:
  - path: private_cluster_config.master_global_access_config
    change: added
    after: { only: {} }
class: server-default
explanation: >-
  GKE leaves this block out while global access to the control plane is off, so `enabled = false` is added again on
  every plan.
remedy: Upgrade the provider, or leave the block out.
url: https://github.com/GoogleCloudPlatform/magic-modules/pull/4343
example: |
  ~ private_cluster_config {
      + master_global_access_config {
          + enabled = false
        }
    }
lookalike: |
  ~ private_cluster_config {
      + master_global_access_config {
          + enabled = true
        }
    }
