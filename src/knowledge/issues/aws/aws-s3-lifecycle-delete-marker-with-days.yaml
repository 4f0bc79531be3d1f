id: aws-s3-lifecycle-delete-marker-with-days
title: S3 drops the delete marker flag beside `days`
types: [aws_s3_bucket_lifecycle_configuration, aws_s3_bucket]
actions: [update]
match:
  - path: '*rule.expiration.expired_object_delete_marker'
    before: { is: zero }
    after: true
    where:
      - { at: days, after: { is: set }, orHidden: true }
explanation: >-
  An expiration takes only one of `days`, `date` and `expired_object_delete_marker`. With two, the flag is never stored:
  older providers plan it again each time, and newer ones fail with an inconsistent result.
remedy: Move the flag to a rule of its own.
url: https://github.com/hashicorp/terraform-provider-aws/issues/40479
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/41277
  - https://github.com/hashicorp/terraform-provider-aws/issues/44378
  - https://github.com/hashicorp/terraform-provider-aws/issues/45047
  - https://github.com/hashicorp/terraform-provider-aws/issues/9314
  - https://github.com/hashicorp/terraform/issues/9119
example: |
  ~ rule {
      ~ expiration {
            days = 30
          ~ expired_object_delete_marker = false -> true
        }
    }
lookalike: |
  ~ rule {
      ~ expiration {
            days = 0
          ~ expired_object_delete_marker = false -> true
        }
    }
