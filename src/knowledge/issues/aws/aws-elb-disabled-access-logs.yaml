id: aws-elb-disabled-access-logs
title: Access logs are off either way
types: [aws_elb, aws_lb, aws_alb]
actions: [update]
match:
  - path: access_logs
    change: added
    after: { has: { enabled: false } }
class: cosmetic
explanation: >-
  A load balancer with logging off reports no `access_logs`, so a block with `enabled = false` was added again on every
  plan.
remedy: Upgrade the provider, or leave the block out.
url: https://github.com/hashicorp/terraform-provider-aws/issues/2145
alsoReported:
  - https://github.com/hashicorp/terraform/issues/10138
  - https://github.com/hashicorp/terraform/issues/16516
example: |
  + access_logs {
      + bucket = "logs"
      + enabled = false
    }
lookalike: |
  + access_logs {
      + bucket = "logs"
      + enabled = true
    }
