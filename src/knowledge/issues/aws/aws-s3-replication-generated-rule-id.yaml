id: aws-s3-replication-generated-rule-id
title: S3 names a replication rule that has no id
types: [aws_s3_bucket, aws_s3_bucket_replication_configuration]
match:
  - path: '**.rule*.id'
    before: { matches: '^[A-Za-z0-9]{48}$' }
    after: { is: zero }
class: server-default
explanation: >-
  S3 generates an id for a rule that was sent without one, and the provider then plans to swap the rule for an unnamed
  copy.
remedy: Give each rule an `id`, a `priority` and a `filter`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/665
alsoReported:
  - https://github.com/hashicorp/terraform/issues/13352
  - https://github.com/hashicorp/terraform/issues/14320
example: |
  ~ replication_configuration {
      ~ rules {
          - id = "MDAwMDAwMDAtMTExMS0yMjIyLTMzMzMtNDQ0NDQ0NDQ0NDQ0" -> null
        }
    }
lookalike: |
  ~ replication_configuration {
      ~ rules {
          ~ status = "Enabled" -> "Disabled"
        }
    }
