id: aws-sqs-key-reuse-period-default
title: SQS reports no reuse period without a KMS key
types: [aws_sqs_queue]
match:
  - path: kms_data_key_reuse_period_seconds
    before: { is: zero }
    after: 300
class: server-default
explanation: >-
  The period only exists on a queue with a KMS key, and five minutes is its default. A provider that fills it in plans
  the same update on every run.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/19786
example: |
  ~ kms_data_key_reuse_period_seconds = 0 -> 300
lookalike: |
  ~ kms_data_key_reuse_period_seconds = 300 -> 600
