id: kubernetes-autoscaler-default-behavior
title: The cluster fills in the scaling direction that you leave out
types: [kubernetes_horizontal_pod_autoscaler_v2, kubernetes_horizontal_pod_autoscaler_v2beta2]
actions: [update]
match:
  - path: spec.behavior.scale_*.select_policy
    change: removed
    before: Max
explanation: >-
  Kubernetes completes `behavior` with its default rules, and the provider plans to remove what the configuration
  doesn't list. If the removed rules are those defaults, they return after the apply.
remedy: Upgrade the provider, or write out both `scale_up` and `scale_down`.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1850
example: |
  ~ spec {
      ~ behavior {
          - scale_down {
              - select_policy = "Max" -> null
            }
        }
    }
lookalike: |
  ~ spec {
      ~ behavior {
          ~ scale_down {
              ~ select_policy = "Max" -> "Min"
            }
        }
    }
