id: kubernetes-storage-class-binding-mode-in-place
title: A storage class keeps its binding mode
types: [kubernetes_storage_class, kubernetes_storage_class_v1]
actions: [update]
match:
  - path: volume_binding_mode
    change: changed
class: replacement
alerts: [silently-ignored]
explanation: >-
  The field is immutable, and a provider that plans this as an update doesn't send it. The diff returns on every plan.
remedy: Upgrade the provider, or apply with `-replace`. Existing volumes are unaffected.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/422
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/pull/757
example: |
  ~ volume_binding_mode = "Immediate" -> "WaitForFirstConsumer"
lookalike: |
  ~ allow_volume_expansion = false -> true
