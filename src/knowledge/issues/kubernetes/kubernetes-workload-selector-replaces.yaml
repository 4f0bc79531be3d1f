id: kubernetes-workload-selector-replaces
title: A new selector deletes the running pods
types:
  [
    kubernetes_deployment,
    kubernetes_deployment_v1,
    kubernetes_stateful_set,
    kubernetes_stateful_set_v1,
    kubernetes_daemonset,
    kubernetes_daemon_set_v1,
  ]
actions: [replace]
match:
  - path: spec.selector.match_labels.*
    after: { matches: . }
  - path: spec.selector.match_labels.*
    change: removed
explanation: >-
  A selector is immutable, so the workload is deleted before its successor starts. This often comes from sharing one
  map of labels between the selector and the metadata.
remedy: Keep the selector to a few labels that never change.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/833
example: |
  ~ spec {
      ~ selector {
          ~ match_labels = { # forces replacement
              + "team" = "web"
            }
        }
    }
lookalike: |
  ~ metadata {
      ~ labels = {
          + "team" = "web"
        }
    }
