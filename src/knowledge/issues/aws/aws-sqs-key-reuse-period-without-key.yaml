id: aws-sqs-key-reuse-period-without-key
title: SQS ignores a reuse period without a KMS key
types: [aws_sqs_queue]
actions: [update]
match:
  - path: kms_data_key_reuse_period_seconds
    after: { not: 300 }
    where:
      - { at: kms_master_key_id, after: { is: zero } }
explanation: >-
  The provider waits for the queue to report the new period, which it never does. Some versions end in "timeout while
  waiting for state to become 'equal'".
remedy: Set the period only together with `kms_master_key_id`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/41234
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/40728
  - https://github.com/hashicorp/terraform-provider-aws/pull/41590
example:
  before: { kms_master_key_id: '', kms_data_key_reuse_period_seconds: 300 }
  after: { kms_master_key_id: '', kms_data_key_reuse_period_seconds: 60 }
lookalike:
  before: { kms_master_key_id: alias/queue, kms_data_key_reuse_period_seconds: 300 }
  after: { kms_master_key_id: alias/queue, kms_data_key_reuse_period_seconds: 60 }
