id: aws-s3-versioning-cannot-be-disabled
title: Versioning can only be suspended
types: [aws_s3_bucket_versioning]
actions: [update]
match:
  - path: versioning_configuration.status
    before: [Enabled, Suspended]
    after: Disabled
alerts: [apply-may-fail]
explanation: >-
  A bucket that has ever had versioning can't return to `Disabled`. The provider stops with "status cannot be updated".
remedy: Set the status to `Suspended`.
url: https://github.com/github-aws-runners/terraform-aws-github-runner/issues/3592
example: |
  ~ versioning_configuration {
      ~ status = "Enabled" -> "Disabled"
    }
lookalike: |
  ~ versioning_configuration {
      ~ status = "Enabled" -> "Suspended"
    }
