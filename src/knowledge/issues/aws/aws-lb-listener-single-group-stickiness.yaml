id: aws-lb-listener-single-group-stickiness
title: Stickiness for a single target group is not applied
types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
actions: [update]
match:
  - path: '*action.forward'
    change: added
    after: { has: { stickiness: { some: { has: { enabled: true } } } } }
    where:
      - { at: target_group_arn, before: { is: set } }
alerts: [silently-ignored]
fixed: 5.36.0
explanation: >-
  With one target group in `forward`, the provider sends the plain `target_group_arn` form and drops the rest of the
  block. The apply succeeds, the listener gets no stickiness, and the diff returns.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/22526
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/31712
  - https://github.com/hashicorp/terraform-provider-aws/issues/20200
  - https://github.com/hashicorp/terraform-provider-aws/issues/23537
  - https://github.com/hashicorp/terraform-provider-aws/issues/32983
example: |
  ~ default_action {
      - target_group_arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/1a2b" -> null
      + forward {
          + stickiness {
              + duration = 600
              + enabled = true
            }
          + target_group {
              + arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/1a2b"
            }
        }
    }
lookalike: |
  ~ default_action {
      - target_group_arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/1a2b" -> null
      + forward {
          + stickiness {
              + duration = 600
              + enabled = false
            }
          + target_group {
              + arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/1a2b"
            }
        }
    }
