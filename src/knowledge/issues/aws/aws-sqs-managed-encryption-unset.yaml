id: aws-sqs-managed-encryption-unset
title: This turns off encryption that SQS turned on
types: [aws_sqs_queue]
actions: [update]
match:
  - path: sqs_managed_sse_enabled
    before: true
    after: { is: 'null' }
    where:
      - { at: kms_master_key_id, after: { is: zero }, orHidden: true }
class: real
explanation: >-
  SQS encrypts new queues by default. Some provider versions take the missing argument for `false`, so applying can
  turn the encryption off.
remedy: >-
  Write `sqs_managed_sse_enabled = true`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/22197
alsoReported:
  - https://github.com/nasa/opera-sds-pcm/issues/354
example: |
  - sqs_managed_sse_enabled = true -> null
lookalike: |
  ~ sqs_managed_sse_enabled = false -> true
