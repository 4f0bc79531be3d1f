id: kubernetes-pod-template-restarted-at
title: Removing `restartedAt` restarts the pods again
types:
  [
    kubernetes_deployment,
    kubernetes_deployment_v1,
    kubernetes_stateful_set,
    kubernetes_stateful_set_v1,
    kubernetes_daemonset,
    kubernetes_daemon_set_v1,
  ]
match:
  - path: [spec, template, metadata, annotations, kubectl.kubernetes.io/restartedAt]
    change: removed
explanation: >-
  `kubectl rollout restart` works by stamping the pod template with this annotation. No setting changes when it is
  removed, but the template does, so every pod is rolled once more. The provider's `ignore_annotations` doesn't reach
  the template.
remedy: Add the annotation to the resource's `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2411
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2668
example: |
  ~ spec {
      ~ template {
          ~ metadata {
              ~ annotations = {
                  - "kubectl.kubernetes.io/restartedAt" = "2024-05-02T09:30:00Z" -> null
                }
            }
        }
    }
lookalike: |
  ~ spec {
      ~ template {
          ~ metadata {
              ~ annotations = {
                  - "prometheus.io/scrape" = "true" -> null
                }
            }
        }
    }
