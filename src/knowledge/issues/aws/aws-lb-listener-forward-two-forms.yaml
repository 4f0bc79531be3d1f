id: aws-lb-listener-forward-two-forms
title: Two ways to forward to one target group
types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
match:
  - path: '*action.forward'
    change: removed
    before:
      {
        has:
          {
            target_group: { every: { has: { arn: { matches: ^(?<group>arn:.+)$ } } } },
            stickiness: { not: { some: { has: { enabled: true } } } },
          },
      }
    where:
      - { at: target_group_arn, after: { matches: '^{{group}}$' } }
      - { at: forward.target_group, before: { not: { some: { has: { arn: { not: { matches: '^{{group}}$' } } } } } } }
  - path: '*action.target_group_arn'
    before: { is: zero }
    after: { is: set }
    where:
      - {
          at: forward,
          before: { some: { has: { target_group: { every: { has: { arn: { matches: '^{{after}}$' } } } } } } },
        }
  - path: '*action.target_group_arn'
    before: { is: set }
    after: { is: zero }
    where:
      - {
          at: forward,
          after: { some: { has: { target_group: { every: { has: { arn: { matches: '^{{before}}$' } } } } } } },
        }
class: cosmetic
explanation: >-
  AWS reports a forward to one group both as `target_group_arn` and as a `forward` block. The provider plans to drop the
  form that the configuration doesn't use, and traffic goes to the same group.
remedy: Upgrade the provider, or write the action in the form that the state holds.
url: https://github.com/hashicorp/terraform-provider-aws/issues/37211
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/40916
  - https://github.com/hashicorp/terraform-provider-aws/issues/32983
  - https://github.com/opentofu/opentofu/issues/1983
example: |
  ~ default_action {
      + target_group_arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/1a2b"
      - forward {
          - stickiness {
              - duration = 0 -> null
              - enabled = false -> null
            }
          - target_group {
              - arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/1a2b" -> null
              - weight = 1 -> null
            }
        }
    }
lookalike: |
  ~ default_action {
      + target_group_arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/1a2b"
      - forward {
          - stickiness {
              - duration = 0 -> null
              - enabled = false -> null
            }
          - target_group {
              - arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/api/3c4d" -> null
              - weight = 1 -> null
            }
        }
    }
