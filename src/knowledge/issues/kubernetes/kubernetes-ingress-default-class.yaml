id: kubernetes-ingress-default-class
title: The cluster fills in its default ingress class
types: [kubernetes_ingress_v1, kubernetes_ingress]
match:
  - path: spec.ingress_class_name
    change: removed
explanation: >-
  Kubernetes writes its default class into a new ingress that names none, and older providers try to remove it. An
  ingress left without a class may no longer be served.
remedy: Write `ingress_class_name`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1946
example: |
  ~ spec {
      - ingress_class_name = "nginx" -> null
    }
lookalike: |
  ~ spec {
      ~ ingress_class_name = "nginx" -> "alb"
    }
