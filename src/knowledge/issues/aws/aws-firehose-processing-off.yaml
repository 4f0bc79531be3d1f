id: aws-firehose-processing-off
title: Processing can be turned off but not removed
types: [aws_kinesis_firehose_delivery_stream]
match:
  - path: '*.processing_configuration'
    change: removed
    before: { only: { enabled: false } }
class: server-default
explanation: >-
  A stream without processing reports a disabled `processing_configuration`. Firehose ignores a request to remove it.
remedy: Upgrade the provider, or write the block with `enabled = false`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/4392
example: |
  ~ extended_s3_configuration {
      - processing_configuration {
          - enabled = false -> null
        }
    }
lookalike: |
  ~ extended_s3_configuration {
      - processing_configuration {
          - enabled = true -> null
        }
    }
