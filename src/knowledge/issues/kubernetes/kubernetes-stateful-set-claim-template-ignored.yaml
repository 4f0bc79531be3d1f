id: kubernetes-stateful-set-claim-template-ignored
title: A claim template never changes on an existing StatefulSet
types: [kubernetes_stateful_set, kubernetes_stateful_set_v1]
actions: [update]
match:
  - path: spec.volume_claim_template.spec.resources
alerts: [silently-ignored]
explanation: >-
  Kubernetes doesn't allow a claim template to change, and the provider leaves it out of the update. The apply
  succeeds, the volumes keep their size and the diff returns.
remedy: Expand each claim, delete the StatefulSet with `--cascade=orphan`, and apply again.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2049
example: |
  ~ spec {
      ~ volume_claim_template {
          ~ spec {
              ~ resources {
                  ~ requests = {
                      ~ "storage" = "10Gi" -> "25Gi"
                    }
                }
            }
        }
    }
lookalike: |
  ~ spec {
      ~ template {
          ~ spec {
              ~ container {
                  ~ resources {
                      ~ requests = {
                          ~ "memory" = "1Gi" -> "2Gi"
                        }
                    }
                }
            }
        }
    }
