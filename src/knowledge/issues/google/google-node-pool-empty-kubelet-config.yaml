id: google-node-pool-empty-kubelet-config
title: GKE reports a kubelet block that nobody wrote
types: [google_container_node_pool, google_container_cluster]
match:
  - path: '**.node_config.kubelet_config'
    change: removed
    before: { only: { insecure_kubelet_readonly_port_enabled: ['TRUE', 'FALSE'] } }
  - path: '**.node_config.kubelet_config'
    change: removed
    before: { only: {} }
explanation: >-
  GKE can return kubelet settings that the configuration never had. Before 6.8.0, removing them sends an empty update,
  which the API rejects with a 400. Someone who turned `cpu_cfs_quota` off on purpose gets the same diff.
remedy: Upgrade the provider, or write a `kubelet_config` block with the values shown.
url: https://github.com/hashicorp/terraform-provider-google/issues/12584
alsoReported:
  - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2014
example: |
  ~ node_config {
      - kubelet_config {
          - cpu_cfs_quota = false -> null
          - pod_pids_limit = 0 -> null
        }
    }
lookalike: |
  ~ node_config {
      - kubelet_config {
          - cpu_manager_policy = "static" -> null
        }
    }
