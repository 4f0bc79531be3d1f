id: kubernetes-service-type-keeps-allocations
title: A service's old ports or IP can block its new type
types: [kubernetes_service, kubernetes_service_v1]
actions: [update]
match:
  - path: spec.type
    before: [LoadBalancer, NodePort]
    after: ClusterIP
  - path: spec.type
    after: ExternalName
explanation: >-
  The provider keeps the node ports and cluster IP that Kubernetes allocated, though the new type may not have them.
  Older clusters and providers reject the update as invalid.
remedy: If the apply fails, replace the service on purpose.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/973
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/656
example: |
  ~ spec {
      ~ type = "LoadBalancer" -> "ClusterIP"
    }
lookalike: |
  ~ spec {
      ~ type = "ClusterIP" -> "LoadBalancer"
    }
