id: aws-s3-website-empty-condition
title: An empty condition is not stored
types: [aws_s3_bucket_website_configuration]
match:
  - path: routing_rule.condition
    change: added
    after: { only: {} }
class: cosmetic
explanation: >-
  A routing rule redirects every request whether its condition is empty or absent. S3 reports none, so the block is
  added again on every plan.
remedy: >-
  Leave the block out, or upgrade the module that writes it.
url: https://github.com/terraform-aws-modules/terraform-aws-s3-bucket/issues/267
example: |
  ~ routing_rule {
      + condition {}
    }
lookalike: |
  ~ routing_rule {
      + condition {
          + key_prefix_equals = "docs/"
        }
    }
