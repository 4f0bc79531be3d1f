id: kubernetes-quantity-units
title: Kubernetes rewrites a quantity in its own unit
types:
  [
    kubernetes_persistent_volume,
    kubernetes_persistent_volume_v1,
    kubernetes_persistent_volume_claim,
    kubernetes_persistent_volume_claim_v1,
    kubernetes_resource_quota,
    kubernetes_resource_quota_v1,
    kubernetes_limit_range,
    kubernetes_limit_range_v1,
    kubernetes_pod,
    kubernetes_pod_v1,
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
  - path: spec.capacity.*
    same: quantity
  - path: spec.hard.*
    same: quantity
  - path: spec.limit.*.*
    same: quantity
  - path: '**.resources.limits.*'
    same: quantity
  - path: '**.resources.requests.*'
    same: quantity
class: cosmetic
explanation: >-
  The API server stores each quantity in a canonical form: `1024Mi` becomes `1Gi`, and `0.5` becomes `500m`. Both sides
  are the same amount.
remedy: Write the quantity as the state has it.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/594
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1857
example: |
  ~ spec {
      ~ capacity = {
          ~ "storage" = "2Ti" -> "2048Gi"
        }
    }
lookalike: |
  ~ spec {
      ~ capacity = {
          ~ "storage" = "2Ti" -> "2000Gi"
        }
    }
