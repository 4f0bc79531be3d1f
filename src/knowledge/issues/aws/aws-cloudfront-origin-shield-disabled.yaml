id: aws-cloudfront-origin-shield-disabled
title: A disabled origin shield is not read back
types: [aws_cloudfront_distribution]
match:
  - path: origin.origin_shield
    change: added
    after: { has: { enabled: false } }
class: cosmetic
explanation: >-
  CloudFront reports nothing for an origin shield that is off, so the provider plans the origin again on every run.
remedy: Leave the `origin_shield` block out unless it is enabled.
url: https://github.com/hashicorp/terraform-provider-aws/issues/33464
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/24323
  - https://github.com/terraform-aws-modules/terraform-aws-cloudfront/issues/142
example: |
  ~ origin {
        origin_id = "site"
      + origin_shield {
          + enabled = false
          + origin_shield_region = "eu-west-1"
        }
    }
lookalike: |
  ~ origin {
        origin_id = "site"
      + origin_shield {
          + enabled = true
          + origin_shield_region = "eu-west-1"
        }
    }
