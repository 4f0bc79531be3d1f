id: aws-s3-lifecycle-empty-filter
title: An empty filter and no filter both mean every object
types: [aws_s3_bucket_lifecycle_configuration]
match:
  - path: rule.filter
    change: added
    after: { only: { prefix: { is: zero } } }
    where:
      - { at: prefix, before: { is: zero }, orHidden: true }
  - path: rule.filter
    change: removed
    before: { only: { prefix: { is: zero } } }
    where:
      - { at: prefix, after: { is: zero }, orHidden: true }
class: cosmetic
assumption: The rule has no `prefix` outside its filter.
explanation: >-
  S3 treats a rule with no filter, an empty filter or an empty prefix alike, and provider versions differ in which of
  them they record.
remedy: Write `filter {}` in each rule that covers the whole bucket, on a recent provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/36793
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-s3-bucket/issues/262
example: |
  ~ rule {
        id = "expire"
      + filter {}
    }
lookalike: |
  ~ rule {
        id = "expire"
      + filter {
          + prefix = "tmp/"
        }
    }
