id: kubernetes-pod-template-affinity-replaces
title: New affinity rules only need a rollout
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
  - path: spec.template.spec.affinity.**.values
    after: { matches: . }
explanation: >-
  Older providers delete the whole workload when an affinity rule changes. Kubernetes would roll the pods one by one.
remedy: Upgrade the provider before you apply this.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/703
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/pull/755
example: |
  ~ spec {
      ~ template {
          ~ spec {
              ~ affinity {
                  ~ pod_anti_affinity {
                      ~ required_during_scheduling_ignored_during_execution {
                          ~ label_selector {
                              ~ match_expressions {
                                  ~ values = [ # forces replacement
                                      - "web-1",
                                      + "web-2",
                                    ]
                                }
                            }
                        }
                    }
                }
            }
        }
    }
lookalike: |
  ~ spec {
      ~ replicas = "2" -> "3"
    }
