id: aws-dynamodb-table-autoscaled-capacity
title: This may undo what autoscaling set
types: [aws_dynamodb_table]
actions: [update]
match:
  - path: read_capacity
    change: shrinks
    after: { is: set }
  - path: write_capacity
    change: shrinks
    after: { is: set }
explanation: >-
  If the table has an autoscaling policy, the higher number is the policy's. Applying cuts capacity to the configured
  number, and requests may be throttled until the table scales up again.
remedy: On an autoscaled table, add `read_capacity` and `write_capacity` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/888
alsoReported:
  - https://github.com/cloudposse/terraform-aws-dynamodb/issues/33
example: |
  ~ read_capacity = 140 -> 5
lookalike: |
  ~ read_capacity = 5 -> 140
