id: aws-s3-lifecycle-single-owner
title: A bucket has one lifecycle configuration
types: [aws_s3_bucket_lifecycle_configuration]
actions: [update]
match:
  - path: rule.id
    before: { matches: . }
    after: { matches: . }
explanation: >-
  Each of these resources replaces all the rules of its bucket, so two of them swap rules on every apply. A changed id
  also appears when an earlier rule was deleted, and some providers then carry its prefix or days over to the next rule.
remedy: Keep all the rules in one resource, and read the filter and expiration of this rule in full before you apply.
url: https://github.com/hashicorp/terraform-provider-aws/issues/31409
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/41835
example: |
  ~ rule {
      ~ id = "expire-logs" -> "archive-reports"
    }
lookalike: |
  ~ rule {
        id = "expire-logs"
      ~ status = "Disabled" -> "Enabled"
    }
