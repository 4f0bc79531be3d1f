id: aws-s3-encryption-sse-c-blocked-by-default
title: S3 blocks SSE-C by default
types: [aws_s3_bucket_server_side_encryption_configuration]
match:
  - path: rule.blocked_encryption_types
    before: SSE-C
    after: { is: empty }
    where:
      - { at: blocked_encryption_types, after: { is: empty } }
  - path: rule.blocked_encryption_types
    before: { every: SSE-C }
    after: { is: empty }
    where:
      - { at: blocked_encryption_types, after: { is: empty } }
introduced: 6.22.0
fixed: 6.40.0
explanation: >-
  S3 now blocks customer-provided keys on its own and reports that, so a configuration that never mentions them gets
  this diff after every apply. Someone who removes the block on purpose gets it too.
remedy: Upgrade the provider, or write `blocked_encryption_types = ["SSE-C"]`. To lift the block, write `["NONE"]`.
url: https://github.com/trussworks/terraform-aws-logs/issues/333
alsoReported:
  - https://github.com/serverless-ca/terraform-aws-ca/issues/677
example: |
  ~ rule {
      ~ blocked_encryption_types = [
          - "SSE-C",
        ]
    }
lookalike: |
  ~ rule {
      ~ blocked_encryption_types = [
          - "SSE-C",
          + "NONE",
        ]
    }
