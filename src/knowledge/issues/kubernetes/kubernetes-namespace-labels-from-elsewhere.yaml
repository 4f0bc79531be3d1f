id: kubernetes-namespace-labels-from-elsewhere
title: Applying removes a label that a controller acts on
types: [kubernetes_namespace, kubernetes_namespace_v1]
match:
  - path: [metadata, labels, istio.io/rev]
    change: removed
  - path: [metadata, labels, istio-injection]
    change: removed
  - path: [metadata, '*', field.cattle.io/projectId]
    change: removed
class: real
explanation: >-
  The provider removes labels and annotations that the configuration doesn't have. These ones are settings: without
  them new pods get no Istio sidecar, or the namespace leaves its Rancher project.
remedy: Write the key in the configuration, or add it to the provider's `ignore_labels` or `ignore_annotations`.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1184
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/746
example: |
  ~ metadata {
      ~ labels = {
          - "istio.io/rev" = "stable" -> null
        }
    }
lookalike: |
  ~ metadata {
      ~ labels = {
          - "team" = "web" -> null
        }
    }
