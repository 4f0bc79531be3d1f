id: aws-dynamodb-table-replica-reprinted
title: An unset replica option reprints the replica
types: [aws_dynamodb_table]
match:
  - path: replica.point_in_time_recovery
    before: { is: zero }
    after: { is: zero }
explanation: >-
  The state holds `false` where the configuration has nothing, so the replica is printed as changed on every plan.
remedy: >-
  Write `point_in_time_recovery = false`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/25812
alsoReported:
  - https://github.com/cloudposse/terraform-aws-dynamodb/pull/107
example: |
  ~ replica {
      - point_in_time_recovery = false -> null
        region_name = "us-east-2"
    }
lookalike: |
  ~ replica {
      ~ point_in_time_recovery = true -> false
        region_name = "us-east-2"
    }
