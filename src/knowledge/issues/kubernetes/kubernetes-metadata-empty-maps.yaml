id: kubernetes-metadata-empty-maps
title: Absent labels are read as an empty map
types: [kubernetes_namespace, kubernetes_namespace_v1, kubernetes_*]
match:
  - path: metadata.annotations
    before: { is: empty }
    after: { is: empty }
  - path: metadata.labels
    before: { is: empty }
    after: { is: empty }
class: cosmetic
explanation: >-
  The provider stores null for an object with no labels or annotations, and the next refresh reads an empty map.
remedy: Nothing is needed. An apply or a refresh-only run stores the empty map.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1393
example: |
  ~ metadata {
      + annotations = {}
    }
lookalike: |
  ~ metadata {
      + annotations = {
          + "team" = "web"
        }
    }
