id: aws-s3-encryption-blocked-types-none
title: '`NONE` means that no encryption type is blocked'
types: [aws_s3_bucket_server_side_encryption_configuration]
match:
  - path: rule.blocked_encryption_types
    before: NONE
    after: { is: empty }
  - path: rule.blocked_encryption_types
    before: { every: NONE }
    after: { is: empty }
class: server-default
introduced: 6.22.0
fixed: 6.40.0
explanation: >-
  S3 reports `NONE` for a bucket that blocks no encryption type, and the provider compares that with the empty list of a
  configuration that doesn't mention it.
remedy: Upgrade the provider, or write `blocked_encryption_types = ["NONE"]`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/47320
alsoReported:
  - https://github.com/cloudposse/terraform-aws-s3-bucket/issues/287
example: |
  ~ rule {
      ~ blocked_encryption_types = [
          - "NONE",
        ]
    }
lookalike: |
  ~ rule {
      ~ blocked_encryption_types = [
          + "SSE-C",
        ]
    }
