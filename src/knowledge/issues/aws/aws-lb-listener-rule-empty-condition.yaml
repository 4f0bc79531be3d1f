id: aws-lb-listener-rule-empty-condition
title: An empty condition is not stored
types: [aws_lb_listener_rule, aws_alb_listener_rule]
actions: [update]
match:
  - path: condition
    change: added
    after: { only: {} }
class: cosmetic
explanation: >-
  A `condition` block that tests nothing is never read back, so it is added again on every plan. The rule matches the
  same requests.
remedy: >-
  Remove the empty block.
url: https://github.com/hashicorp/terraform-provider-aws/issues/38354
example: |
  + condition {}
lookalike: |
  + condition {
      + path_pattern {
          + values = [
              + "/api/*",
            ]
        }
    }
