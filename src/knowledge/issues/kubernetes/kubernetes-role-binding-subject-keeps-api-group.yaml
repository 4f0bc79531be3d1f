id: kubernetes-role-binding-subject-keeps-api-group
title: A service account inherits the old API group
types:
  [
    kubernetes_role_binding,
    kubernetes_role_binding_v1,
    kubernetes_cluster_role_binding,
    kubernetes_cluster_role_binding_v1,
  ]
actions: [update]
match:
  - path: subject.kind
    before: [User, Group]
    after: ServiceAccount
    where:
      - { at: api_group, changed: false, orHidden: true }
alerts: [apply-may-fail]
explanation: >-
  The provider keeps the `api_group` of the subject that had this position, even if you write `""`. Kubernetes rejects
  `rbac.authorization.k8s.io` on a service account.
remedy: Apply with `-replace`.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2318
example: |
  ~ subject {
      ~ kind = "Group" -> "ServiceAccount"
      ~ name = "builders" -> "builder"
    }
lookalike: |
  ~ subject {
      ~ kind = "Group" -> "User"
    }
