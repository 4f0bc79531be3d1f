id: kubernetes-container-resources-removal-ignored
title: Deleting a `resources` block keeps the limits
types:
  [
    kubernetes_deployment,
    kubernetes_deployment_v1,
    kubernetes_stateful_set,
    kubernetes_stateful_set_v1,
    kubernetes_daemonset,
    kubernetes_daemon_set_v1,
  ]
actions: [update]
match:
  - path: '**.container.resources.limits.*'
    change: removed
  - path: '**.container.resources.requests.*'
    change: removed
explanation: >-
  The provider keeps the cluster's values for any `resources` block, or map within it, that the configuration leaves
  out. Only what the plan shows is removed, and deleting the whole block plans nothing.
remedy: To clear them all, write `limits = {}` and `requests = {}`, and check the workload afterwards.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1230
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1568
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/754
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1876
example: |
  ~ spec {
      ~ template {
          ~ spec {
              ~ container {
                  ~ resources {
                      ~ limits = {
                          - "cpu" = "500m" -> null
                            # (1 unchanged element hidden)
                        }
                    }
                }
            }
        }
    }
lookalike: |
  ~ spec {
      ~ template {
          ~ spec {
              ~ container {
                  ~ resources {
                      ~ limits = {
                          ~ "cpu" = "500m" -> "750m"
                        }
                    }
                }
            }
        }
    }
