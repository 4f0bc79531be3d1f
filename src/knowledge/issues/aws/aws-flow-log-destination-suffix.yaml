id: aws-flow-log-destination-suffix
title: A log group's ARN, with and without `:*`
types: [aws_flow_log]
match:
  - path: log_destination
    before: { matches: '^arn:[\w-]+:logs:' }
    after: { matches: '^{{before}}:\*$' }
  - path: log_destination
    before: { matches: '^(?<group>arn:[\w-]+:logs:.*):\*$' }
    after: { matches: '^{{group}}$' }
class: cosmetic
explanation: >-
  The provider trims `:*` from a log group's ARN before it stores it, then compares that with the untrimmed value. Both
  name the same log group.
remedy: Pass the ARN without the suffix, with `trimsuffix(arn, ":*")`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/26479
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/15073
example: |
  ~ log_destination = "arn:aws:logs:eu-west-1:111122223333:log-group:vpc" -> "arn:aws:logs:eu-west-1:111122223333:log-group:vpc:*"
lookalike: |
  ~ log_destination = "arn:aws:logs:eu-west-1:111122223333:log-group:vpc" -> "arn:aws:logs:eu-west-1:111122223333:log-group:audit:*"
