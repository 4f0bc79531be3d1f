id: aws-lb-listener-unused-target-group
title: A redirect or fixed response has no target group
types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
match:
  - path: '*action.target_group_arn'
    before: { is: zero }
    after: { is: set }
    where:
      - { at: type, changed: false, after: [redirect, fixed-response] }
class: cosmetic
explanation: >-
  AWS ignores `target_group_arn` on an action that doesn't forward. From 5.35 the provider reads it back as empty, so it
  is planned again each time.
remedy: Remove `target_group_arn` from the action.
url: https://github.com/hashicorp/terraform-provider-aws/issues/35668
example: |
  ~ default_action {
      + target_group_arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/1a2b"
        type = "redirect"
    }
lookalike: |
  ~ default_action {
      + target_group_arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/1a2b"
        type = "forward"
    }
