id: aws-lb-listener-tcp-idle-timeout-default
title: 350 seconds is the timeout that AWS already uses
types: [aws_lb_listener, aws_alb_listener]
match:
  - path: tcp_idle_timeout_seconds
    before: { is: zero }
    after: 350
class: server-default
explanation: >-
  The release that added this argument gave it a default, so existing listeners plan to set the value that they already
  have. The call needs an IAM permission that older deployment roles may lack.
remedy: Upgrade to a provider that has dropped the default.
url: https://github.com/hashicorp/terraform-provider-aws/pull/40039
example: |
  + tcp_idle_timeout_seconds = 350
lookalike: |
  + tcp_idle_timeout_seconds = 600
