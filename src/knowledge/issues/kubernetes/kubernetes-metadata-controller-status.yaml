id: kubernetes-metadata-controller-status
title: A controller keeps its status in an annotation
types:
  [
    kubernetes_namespace,
    kubernetes_namespace_v1,
    kubernetes_service,
    kubernetes_service_v1,
    kubernetes_ingress,
    kubernetes_ingress_v1,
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
  - path: [metadata, annotations, cattle.io/status]
    change: removed
  - path: [metadata, annotations, lifecycle.cattle.io/create.*]
    change: removed
  - path: [metadata, annotations, field.cattle.io/publicEndpoints]
    change: removed
  - path: [metadata, annotations, autopilot.gke.io/resource-adjustment]
    change: removed
  - path: [metadata, annotations, autopilot.gke.io/warden-version]
    change: removed
  - path: [metadata, annotations, ingress.kubernetes.io/backends]
    change: removed
  - path: [metadata, annotations, ingress.kubernetes.io/*forwarding-rule]
    change: removed
  - path: [metadata, annotations, ingress.kubernetes.io/*target-proxy]
    change: removed
  - path: [metadata, annotations, ingress.kubernetes.io/url-map]
    change: removed
class: server-default
explanation: >-
  Rancher, GKE Autopilot and the GKE ingress controller record what they did in annotations. The provider removes keys
  that the configuration lacks, and the controller writes them again.
remedy: Add the keys to the provider's `ignore_annotations`.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/746
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1773
example: |
  ~ metadata {
      ~ annotations = {
          - "lifecycle.cattle.io/create.namespace-auth" = "true" -> null
        }
    }
lookalike: |
  ~ metadata {
      ~ annotations = {
          - "field.cattle.io/projectId" = "c-1:p-2" -> null
        }
    }
