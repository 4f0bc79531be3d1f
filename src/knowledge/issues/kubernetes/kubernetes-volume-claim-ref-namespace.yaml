id: kubernetes-volume-claim-ref-namespace
title: The volume is pointed at a claim in `default`
types: [kubernetes_persistent_volume, kubernetes_persistent_volume_v1]
actions: [update]
match:
  - path: spec.claim_ref.namespace
    before: { is: set }
    after: default
class: real
explanation: >-
  When a bound volume's spec changes and the configuration has no `claim_ref`, the provider fills in its default
  namespace. The volume then refers to a claim that doesn't exist, and the real claim can lose it.
remedy: Write `claim_ref` with the claim's name and namespace.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1664
example: |
  ~ spec {
      ~ claim_ref {
            name = "data"
          ~ namespace = "apps" -> "default"
        }
    }
lookalike: |
  ~ spec {
      ~ claim_ref {
            name = "data"
          ~ namespace = "apps" -> "jobs"
        }
    }
