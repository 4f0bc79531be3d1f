id: kubernetes-role-binding-subject-namespace
title: Users and groups have no namespace
types:
  [
    kubernetes_cluster_role_binding,
    kubernetes_cluster_role_binding_v1,
    kubernetes_role_binding,
    kubernetes_role_binding_v1,
  ]
match:
  - path: subject.namespace
    before: { is: zero }
    after: default
    where:
      - { at: kind, after: [User, Group] }
  - path: subject.namespace
    before: default
    after: { is: zero }
    where:
      - { at: kind, after: [User, Group] }
  - path: subject.namespace
    before: { is: zero }
    after: default
    where:
      - { at: name, after: { matches: '^system:|@' } }
class: server-default
explanation: >-
  The provider gives every subject the namespace `default`. Kubernetes ignores it for a user or a group, so the binding
  grants the same access.
remedy: Write `namespace = ""` on such subjects.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1072
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/pull/2633
  - https://github.com/hashicorp/terraform-provider-kubernetes/pull/2971
example: |
  ~ subject {
        kind = "Group"
        name = "admins"
      + namespace = "default"
    }
lookalike: |
  ~ subject {
        kind = "ServiceAccount"
        name = "deploy"
      + namespace = "default"
    }
