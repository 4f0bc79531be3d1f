id: aws-lb-target-group-health-check-protocol
title: A new health check protocol may be refused
types: [aws_lb_target_group, aws_alb_target_group]
actions: [update]
match:
  - path: health_check.protocol
    before: TCP
    after: [HTTP, HTTPS]
  - path: health_check.protocol
    before: [HTTP, HTTPS]
    after: TCP
explanation: >-
  AWS used to refuse a change of health check protocol on a network load balancer's target group, and the provider
  planned it in place for TLS groups all the same. AWS now allows it.
remedy: If the apply fails, replace the target group with `create_before_destroy`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/19377
example: |
  ~ health_check {
      ~ protocol = "TCP" -> "HTTP"
    }
lookalike: |
  ~ health_check {
      ~ protocol = "HTTPS" -> "HTTP"
    }
