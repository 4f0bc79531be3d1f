id: aws-lb-listener-default-tls-policy
title: AWS chose the default TLS policy
types: [aws_lb_listener, aws_alb_listener]
match:
  - path: ssl_policy
    before: [ELBSecurityPolicy-2015-05, ELBSecurityPolicy-2016-08]
    after: { is: zero }
    where:
      - { at: protocol, changed: false, orHidden: true }
class: server-default
explanation: >-
  A secure listener with no `ssl_policy` gets the default one, which older providers planned to remove on every run.
remedy: >-
  Name a policy, or upgrade the provider.
url: https://github.com/hashicorp/terraform/issues/8612
example: |
  - ssl_policy = "ELBSecurityPolicy-2016-08" -> null
lookalike: |
  - ssl_policy = "ELBSecurityPolicy-TLS13-1-3-2021-06" -> null
