id: kubernetes-manifest-immutable-field
title: Kubernetes won't change this field
types: [kubernetes_manifest]
actions: [update]
match:
  - path: manifest.roleRef.name
    change: changed
  - path: manifest.spec.clusterIP
    change: changed
    after: { matches: . }
  - path: manifest.spec.targetGroupARN
    change: changed
    after: { matches: . }
  - path: manifest.spec.selector.matchLabels
    where:
      - { at: /manifest.kind, after: [Deployment, StatefulSet, DaemonSet] }
class: replacement
alerts: [apply-may-fail]
explanation: >-
  The provider doesn't know which fields of a manifest are immutable. It plans an update, which the API server or an
  admission webhook rejects.
remedy: Apply with `-replace`, or use `replace_triggered_by`.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1703
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes-alpha/issues/132
  - https://github.com/kubernetes/kubernetes/issues/66353
example: |
  ~ manifest = {
      ~ roleRef = {
          ~ name = "edit" -> "view"
        }
    }
lookalike: |
  ~ manifest = {
      ~ spec = {
          ~ replicas = 2 -> 3
        }
    }
