id: aws-cloudfront-empty-s3-origin-config
title: An S3 origin with no access identity
types: [aws_cloudfront_distribution]
match:
  - path: origin.s3_origin_config
    change: added
    after: { only: {} }
class: cosmetic
explanation: >-
  CloudFront stores an empty `s3_origin_config` and a missing one alike, and the provider reads back neither. The
  origin is printed again on every plan.
remedy: Leave the block out unless it names an identity.
url: https://github.com/hashicorp/terraform/issues/7930
example: |
  ~ origin {
        origin_id = "assets"
      + s3_origin_config {}
    }
lookalike: |
  ~ origin {
        origin_id = "assets"
      + s3_origin_config {
          + origin_access_identity = "origin-access-identity/cloudfront/E1AB"
        }
    }
