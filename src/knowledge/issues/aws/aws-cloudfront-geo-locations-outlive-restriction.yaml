id: aws-cloudfront-geo-locations-outlive-restriction
title: The old countries are sent with no restriction
types: [aws_cloudfront_distribution]
actions: [update]
alerts: [apply-may-fail]
match:
  - path: restrictions.geo_restriction.restriction_type
    after: none
    where:
      - { at: locations, changed: false, after: { is: set } }
explanation: >-
  Leaving `locations` out keeps the old list, and CloudFront refuses a list of countries when the restriction is
  `none`.
remedy: >-
  Write `locations = []`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/20807
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/19243
  - https://github.com/hashicorp/terraform/issues/29528
example: |
  ~ restrictions {
      ~ geo_restriction {
            locations = [
                "DE",
            ]
          ~ restriction_type = "whitelist" -> "none"
        }
    }
lookalike: |
  ~ restrictions {
      ~ geo_restriction {
          ~ locations = [
              - "DE",
            ]
          ~ restriction_type = "whitelist" -> "none"
        }
    }
