id: aws-s3-lifecycle-rule-prefix-dropped
title: A rule's own `prefix` may not reach S3
types: [aws_s3_bucket_lifecycle_configuration]
actions: [update]
match:
  - path: rule.prefix
    before: { is: zero }
    after: { is: set }
class: real
explanation: >-
  Where a rule also has a `filter`, or once had one, the provider can leave this deprecated argument out of its
  request. The rule then expires or moves objects in the whole bucket.
remedy: >-
  Write the prefix inside `filter`, and check the rule in S3 after applying.
url: https://github.com/hashicorp/terraform-provider-aws/issues/28770
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/35656
example: |
  ~ rule {
        id = "expire"
      + prefix = "tmp/"
    }
lookalike: |
  ~ rule {
        id = "expire"
      ~ filter {
          + prefix = "tmp/"
        }
    }
