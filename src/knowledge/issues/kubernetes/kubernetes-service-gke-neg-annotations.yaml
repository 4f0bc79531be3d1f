id: kubernetes-service-gke-neg-annotations
title: GKE annotates services for its load balancers
types: [kubernetes_service, kubernetes_service_v1]
match:
  - path: [metadata, annotations, cloud.google.com/neg-status]
    change: removed
class: server-default
explanation: >-
  A GKE controller writes this annotation to report the endpoint groups that it made. Nobody configured it, and the
  controller puts it back.
remedy: Add `cloud\.google\.com/neg-status` to the provider's `ignore_annotations`.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/445
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/746
  - https://github.com/hashicorp/terraform-provider-kubernetes/pull/930
example: |
  ~ metadata {
      ~ annotations = {
          - "cloud.google.com/neg-status" = jsonencode(
                {
                  - zones = [
                      - "us-west1-a",
                    ]
                }
            ) -> null
        }
    }
lookalike: |
  ~ metadata {
      ~ annotations = {
          - "cloud.google.com/backend-config" = "web" -> null
        }
    }
