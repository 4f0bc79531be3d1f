id: aws-s3-versioning-mfa-delete-never-set
title: MFA delete is already off
types: [aws_s3_bucket_versioning]
actions: [update]
match:
  - path: versioning_configuration.mfa_delete
    change: added
    after: Disabled
class: server-default
explanation: >-
  S3 reports nothing for a bucket that never had MFA delete. If versioning is `Disabled` too, sending the value fails
  with `MalformedXML`.
remedy: Leave `mfa_delete` out.
url: https://github.com/hashicorp/terraform-provider-aws/issues/26879
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/47566
  - https://github.com/hashicorp/terraform-provider-aws/pull/48161
example: |
  ~ versioning_configuration {
      + mfa_delete = "Disabled"
        # (1 unchanged attribute hidden)
    }
lookalike: |
  ~ versioning_configuration {
      ~ mfa_delete = "Enabled" -> "Disabled"
        # (1 unchanged attribute hidden)
    }
