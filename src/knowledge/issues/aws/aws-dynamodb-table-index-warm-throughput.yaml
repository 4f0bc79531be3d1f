id: aws-dynamodb-table-index-warm-throughput
title: DynamoDB reports each index's warm throughput
types: [aws_dynamodb_table]
actions: [update]
match:
  - path: global_secondary_index.warm_throughput
    change: removed
class: server-default
explanation: >-
  DynamoDB tracks a warm throughput for every index, and it can't be lowered or removed. The provider reads it in and
  reprints an index whose configuration doesn't mention it.
remedy: Upgrade the provider, or write the reported values in `warm_throughput`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/44692
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/46281
  - https://github.com/terraform-aws-modules/terraform-aws-dynamodb-table/issues/112
example: |
  - global_secondary_index {
      - hash_key = "owner" -> null
      - name = "by-owner" -> null
      - warm_throughput {
          - read_units_per_second = 12000 -> null
          - write_units_per_second = 4000 -> null
        }
    }
  + global_secondary_index {
      + hash_key = "owner"
      + name = "by-owner"
    }
lookalike: |
  ~ global_secondary_index {
        name = "by-owner"
      ~ warm_throughput {
          ~ read_units_per_second = 12000 -> 24000
        }
    }
