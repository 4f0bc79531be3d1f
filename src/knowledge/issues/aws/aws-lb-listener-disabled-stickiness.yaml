id: aws-lb-listener-disabled-stickiness
title: Stickiness is off on both sides
types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
match:
  - path: '*action.forward.stickiness.duration'
    before: 0
    where:
      - { at: enabled, changed: false, before: { is: zero }, orHidden: true }
  - path: '*action.forward.stickiness.duration'
    after: { is: zero }
    where:
      - { at: enabled, changed: false, before: { is: zero }, orHidden: true }
  - path: '*action.forward.stickiness'
    change: removed
    before: { has: { enabled: false } }
  - path: '*action.forward.stickiness'
    change: added
    after: { has: { enabled: false } }
class: cosmetic
explanation: >-
  AWS reports a disabled `stickiness` block with a duration of 0, which the provider doesn't accept as input. A duration
  means nothing while stickiness is off.
remedy: Leave the block out, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/15144
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/40916
  - https://github.com/hashicorp/terraform-provider-aws/issues/14119
example: |
  ~ default_action {
      ~ forward {
          ~ stickiness {
              ~ duration = 0 -> 1
                enabled = false
            }
        }
    }
lookalike: |
  ~ default_action {
      ~ forward {
          ~ stickiness {
              ~ duration = 60 -> 600
                enabled = true
            }
        }
    }
