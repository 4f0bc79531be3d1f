id: aws-dynamodb-table-replica-fight
title: The table deletes a replica
types: [aws_dynamodb_table]
actions: [update]
match:
  - path: replica
    change: removed
    before: { is: set }
class: real
explanation: >-
  This update in place deletes the table in the other region. It also appears when an `aws_dynamodb_table_replica` made
  the replica, because the table reads it as one of its own blocks.
remedy: With separate replica resources, add `replica` to the table's `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/38968
example: |
  - replica {
      - region_name = "eu-north-1" -> null
    }
lookalike: |
  + replica {
      + region_name = "eu-north-1"
    }
