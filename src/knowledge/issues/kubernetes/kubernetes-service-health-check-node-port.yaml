id: kubernetes-service-health-check-node-port
title: Kubernetes allocates the health check port
types: [kubernetes_service, kubernetes_service_v1]
match:
  - path: spec.health_check_node_port
    before: { is: set }
    after: { is: zero }
    where:
      - { at: external_traffic_policy, after: Local, orHidden: true }
class: server-default
explanation: >-
  A load balancer with `external_traffic_policy = "Local"` is given a node port for health checks. Early providers try
  to clear it, which the API refuses.
remedy: Upgrade the provider, or write the port as shown.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/496
example: |
  ~ spec {
        external_traffic_policy = "Local"
      ~ health_check_node_port = 31200 -> 0
    }
lookalike: |
  ~ spec {
      ~ health_check_node_port = 31200 -> 31300
    }
