id: aws-firehose-dynamic-partitioning-in-place
title: Dynamic partitioning can't be turned on later
types: [aws_kinesis_firehose_delivery_stream]
actions: [update]
match:
  - path: extended_s3_configuration.dynamic_partitioning_configuration.enabled
    before: { is: zero }
    after: true
class: replacement
alerts: [apply-may-fail]
explanation: >-
  Firehose allows dynamic partitioning only on a stream that was created with it. Newer providers plan a replacement.
remedy: Upgrade the provider, or apply with `-replace`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/29092
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/29093
example: |
  ~ extended_s3_configuration {
      + dynamic_partitioning_configuration {
          + enabled = true
        }
    }
lookalike: |
  ~ extended_s3_configuration {
      ~ dynamic_partitioning_configuration {
          ~ retry_duration = 300 -> 600
        }
    }
