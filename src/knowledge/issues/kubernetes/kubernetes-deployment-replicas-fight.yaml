id: kubernetes-deployment-replicas-fight
title: Applying undoes the autoscaler's work
types: [kubernetes_deployment, kubernetes_deployment_v1, kubernetes_stateful_set, kubernetes_stateful_set_v1]
actions: [update]
match:
  - path: spec.replicas
    change: shrinks
explanation: >-
  If an autoscaler manages this workload, applying takes it back to the configured count until the autoscaler reacts.
  Version 1 of the provider did so even with no count configured, since it defaulted to one.
remedy: For an autoscaled workload, leave `replicas` out and add `spec[0].replicas` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/584
example: |
  ~ spec {
      ~ replicas = 6 -> 1
    }
lookalike: |
  ~ spec {
      ~ replicas = 1 -> 6
    }
