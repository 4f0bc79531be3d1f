id: kubernetes-api-service-default-port
title: An API service uses port 443 by default
types: [kubernetes_api_service, kubernetes_api_service_v1]
match:
  - path: spec.service.port
    before: { is: zero }
    after: 443
class: server-default
explanation: >-
  An older cluster doesn't report this port and always uses 443, which is also the provider's default.
remedy: Upgrade the cluster, or ignore changes to the port.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/689
example: |
  ~ spec {
      ~ service {
          ~ port = 0 -> 443
        }
    }
lookalike: |
  ~ spec {
      ~ service {
          ~ port = 0 -> 8443
        }
    }
