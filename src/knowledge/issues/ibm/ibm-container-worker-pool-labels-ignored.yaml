id: ibm-container-worker-pool-labels-ignored
title: A worker pool's labels aren't updated
types: [ibm_container_worker_pool]
actions: [update]
match:
  - path: labels
alerts: [silently-ignored]
fixed: 1.18.0
explanation: These providers set labels only when they create the pool.
remedy: Upgrade the provider.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/857
example: |
  ~ labels = {
      + "tier" = "web"
    }
lookalike: |
  ~ size_per_zone = 2 -> 3
