id: kubernetes-claim-storage-replaces
title: This size change deletes the claim
types: [kubernetes_persistent_volume_claim, kubernetes_persistent_volume_claim_v1]
actions: [replace]
match:
  - path: spec.resources.requests.storage
    change: changed
explanation: >-
  A claim can grow in place but never shrink, so the provider replaces it for a smaller size, and before 1.13.0 did so
  for any size. With the usual reclaim policy the volume and its data go too.
remedy: If the claim was expanded outside Terraform, write its current size.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/602
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/pull/957
example: |
  ~ spec {
      ~ resources {
          ~ requests = { # forces replacement
              ~ "storage" = "50Gi" -> "20Gi"
            }
        }
    }
lookalike: |
  ~ spec {
      ~ resources {
          ~ requests = {
              ~ "storage" = "20Gi" -> "50Gi"
            }
        }
    }
