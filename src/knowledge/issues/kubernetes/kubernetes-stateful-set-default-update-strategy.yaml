id: kubernetes-stateful-set-default-update-strategy
title: Kubernetes fills in a rolling update strategy
types: [kubernetes_stateful_set, kubernetes_stateful_set_v1]
match:
  - path: spec.update_strategy
    change: removed
    before: { only: { type: RollingUpdate, rolling_update: { every: { only: {} } } } }
class: server-default
explanation: >-
  A StatefulSet with no strategy gets `RollingUpdate` from partition 0. Removing the block brings the same one back.
remedy: Upgrade the provider, or write the block as shown.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1088
example: |
  ~ spec {
      - update_strategy {
          - type = "RollingUpdate" -> null
          - rolling_update {
              - partition = 0 -> null
            }
        }
    }
lookalike: |
  ~ spec {
      - update_strategy {
          - type = "OnDelete" -> null
        }
    }
