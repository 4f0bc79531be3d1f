id: aws-s3-bucket-object-lock-replaces
title: Object Lock doesn't need a new bucket
types: [aws_s3_bucket]
actions: [replace]
match:
  - path: object_lock_enabled
    before: { is: zero }
    after: true
explanation: >-
  This argument replaces the bucket, although S3 can turn Object Lock on for an existing bucket that has versioning.
remedy: Leave `object_lock_enabled` out, and add an `aws_s3_bucket_object_lock_configuration`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/36529
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/35153
example: |
  ~ object_lock_enabled = false -> true # forces replacement
lookalike: |
  ~ bucket = "logs" -> "logs-eu" # forces replacement
