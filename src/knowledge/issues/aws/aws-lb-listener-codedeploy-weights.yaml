id: aws-lb-listener-codedeploy-weights
title: The listener's weights were set by a deployment
types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
actions: [update]
match:
  - path: '*action.forward'
    change: removed
    before: { has: { target_group: { some: { has: { weight: 0 } } } } }
class: real
explanation: >-
  CodeDeploy moves traffic between a blue and a green group by rewriting the listener. Undoing that can send all traffic
  to the idle group, or fail because no target group is left.
remedy: Add the listener's action to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/28129
example: |
  ~ default_action {
      - forward {
          - target_group {
              - arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/blue/1a2b" -> null
              - weight = 0 -> null
            }
          - target_group {
              - arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/green/3c4d" -> null
              - weight = 100 -> null
            }
        }
    }
lookalike: |
  ~ default_action {
      - forward {
          - target_group {
              - arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/blue/1a2b" -> null
              - weight = 100 -> null
            }
          - target_group {
              - arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/green/3c4d" -> null
              - weight = 100 -> null
            }
        }
    }
