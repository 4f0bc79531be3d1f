id: aws-lb-target-group-lambda-attributes
title: A Lambda target group has no such setting
types: [aws_lb_target_group, aws_alb_target_group]
actions: [update]
match:
  - path: stickiness
    where:
      - { at: /target_type, after: lambda }
  - path: target_failover
    where:
      - { at: /target_type, after: lambda }
  - path: target_group_health
    where:
      - { at: /target_type, after: lambda }
alerts: [silently-ignored]
explanation: >-
  Stickiness, failover and group health don't apply to Lambda targets. The apply succeeds without storing them, and the
  diff returns.
remedy: Leave these blocks out when `target_type` is `lambda`.
url: https://github.com/hashicorp/terraform-provider-aws/pull/44500
example: |2
    target_type = "lambda"
  + stickiness {
      + enabled = true
      + type = "lb_cookie"
    }
lookalike: |2
    target_type = "ip"
  + stickiness {
      + enabled = true
      + type = "lb_cookie"
    }
