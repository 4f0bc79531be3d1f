id: kubernetes-role-binding-role-in-place
title: A binding can't point to another role
types:
  [
    kubernetes_role_binding,
    kubernetes_role_binding_v1,
    kubernetes_cluster_role_binding,
    kubernetes_cluster_role_binding_v1,
  ]
actions: [update]
match:
  - path: role_ref.kind
    change: changed
  - path: role_ref.name
    change: changed
class: replacement
alerts: [silently-ignored]
explanation: >-
  `roleRef` is immutable, and a provider that plans this as an update doesn't send it. The subjects keep the old role's
  permissions.
remedy: Upgrade the provider, or apply with `-replace`.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/650
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/pull/714
example: |
  ~ role_ref {
      ~ name = "admin" -> "view"
    }
lookalike: |
  ~ subject {
      ~ name = "ana" -> "ben"
    }
