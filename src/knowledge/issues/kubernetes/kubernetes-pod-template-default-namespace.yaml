id: kubernetes-pod-template-default-namespace
title: A template's namespace has no effect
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
  - path: spec.**.*template.metadata.namespace
    before: default
    after: { is: zero }
  - path: spec.**.*template.metadata.namespace
    before: { is: zero }
    after: default
class: server-default
explanation: >-
  Pods and claims are always created in the namespace of their workload. The provider fills in `default` on a template
  in some releases and not in others, or after an import, and replaces the workload over it.
remedy: Don't apply. Write the template's namespace as the state has it, or add it to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/691
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2385
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2707
example: |
  ~ spec {
      ~ template {
          ~ metadata {
              - namespace = "default" -> null # forces replacement
            }
        }
    }
lookalike: |
  ~ metadata {
      ~ namespace = "default" -> "apps" # forces replacement
    }
