id: kubernetes-pod-template-well-known-tolerations
title: The provider hides tolerations of Kubernetes' own taints
types:
  [
    kubernetes_deployment,
    kubernetes_deployment_v1,
    kubernetes_stateful_set,
    kubernetes_stateful_set_v1,
    kubernetes_daemonset,
    kubernetes_daemon_set_v1,
    kubernetes_job,
    kubernetes_job_v1,
    kubernetes_cron_job,
    kubernetes_cron_job_v1,
  ]
match:
  - path: '**.spec.toleration'
    change: added
    after: { has: { key: { matches: '^node\.kubernetes\.io/' } } }
  - path: '**.spec.toleration.key'
    after: { matches: '^node\.kubernetes\.io/' }
fixed: 2.38.0
explanation: >-
  When it reads a workload, the provider drops tolerations of taints such as `node.kubernetes.io/not-ready`. One that
  the configuration has is added again on every plan, and shifts those after it. The first time, it is a real change.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/2380
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/955
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2376
  - https://github.com/spotinst/terraform-spotinst-ocean-controller/issues/8
example: |
  ~ spec {
      ~ template {
          ~ spec {
              + toleration {
                  + key = "node.kubernetes.io/unreachable"
                  + operator = "Exists"
                }
            }
        }
    }
lookalike: |
  ~ spec {
      ~ template {
          ~ spec {
              + toleration {
                  + key = "dedicated"
                  + operator = "Exists"
                }
            }
        }
    }
