id: kubernetes-service-gke-neg-default
title: GKE turns on container-native load balancing
types: [kubernetes_service, kubernetes_service_v1]
match:
  - path: [metadata, annotations, cloud.google.com/neg]
    change: removed
explanation: >-
  GKE adds this annotation, with `ingress` true, to new services in VPC-native clusters. Removing it isn't idle: an
  Ingress in front of the service can go back to routing through the nodes.
remedy: Write the annotation in the configuration, or add it to the provider's `ignore_annotations`.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/746
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/pull/930
example: |
  ~ metadata {
      ~ annotations = {
          - "cloud.google.com/neg" = "{\"ingress\":true}" -> null
        }
    }
lookalike: |
  ~ metadata {
      ~ annotations = {
          - "team" = "web" -> null
        }
    }
