id: kubernetes-pod-template-autopilot-defaults
title: GKE Autopilot rewrites pod templates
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
    change: removed
    before: { has: { key: kubernetes.io/arch, value: amd64 } }
  - path: '**.container.security_context'
    change: removed
    before: { has: { capabilities: { some: { only: { drop: { every: NET_RAW } } } } } }
  - path: '**.spec.security_context'
    change: removed
    before: { only: { seccomp_profile: { some: { only: { type: RuntimeDefault } } } } }
  - path: '**.container.resources.*.ephemeral-storage'
    change: removed
    before: 1Gi
explanation: >-
  Autopilot adds a seccomp profile, a dropped `NET_RAW` capability, a toleration and a storage request to each
  workload, and adds them again when they are removed. On any other cluster, removing them is a real change.
remedy: On Autopilot, write these settings in the configuration or add them to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1566
example: |
  ~ spec {
      ~ template {
          ~ spec {
              - toleration {
                  - effect = "NoSchedule" -> null
                  - key = "kubernetes.io/arch" -> null
                  - value = "amd64" -> null
                }
            }
        }
    }
lookalike: |
  ~ spec {
      ~ template {
          ~ spec {
              - toleration {
                  - effect = "NoSchedule" -> null
                  - key = "dedicated" -> null
                  - value = "batch" -> null
                }
            }
        }
    }
