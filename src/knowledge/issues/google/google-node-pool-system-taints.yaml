id: google-node-pool-system-taints
title: GKE taints GPU, Arm and sandbox pools itself
types: [google_container_node_pool, google_container_cluster]
actions: [replace]
match:
  - path: '**.node_config.taint'
    change: removed
    before:
      {
        has:
          {
            key: [nvidia.com/gpu, kubernetes.io/arch, sandbox.gke.io/runtime],
            effect: NO_SCHEDULE,
            value: [present, arm64, gvisor],
          },
      }
class: server-default
assumption: GKE added this taint, and the configuration never listed it.
fixed: 5.0.0
explanation: >-
  GKE adds a taint to pools with GPUs, Arm processors or gVisor. Once the configuration lists any taint, the provider
  takes GKE's for a stray one and replaces the pool, which gets it again.
remedy: Upgrade to version 5, which manages only the taints that you list, or list this one too.
url: https://github.com/hashicorp/terraform-provider-google/issues/7928
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/13308
  - https://github.com/hashicorp/terraform/issues/19133
example: |
  ~ node_config {
      ~ taint = [ # forces replacement
          - {
              - effect = "NO_SCHEDULE"
              - key = "nvidia.com/gpu"
              - value = "present"
            },
        ]
    }
lookalike: |
  ~ node_config {
      ~ taint = [ # forces replacement
          - {
              - effect = "NO_SCHEDULE"
              - key = "dedicated"
              - value = "batch"
            },
        ]
    }
