id: aws-cloudfront-default-certificate-protocol
title: The default certificate is always on `TLSv1`
types: [aws_cloudfront_distribution]
actions: [update]
match:
  - path: viewer_certificate.minimum_protocol_version
    before: TLSv1
    after: { matches: '^TLSv1\.' }
    where:
      - { at: cloudfront_default_certificate, before: true, after: true }
      - { at: acm_certificate_arn, changed: false }
      - { at: iam_certificate_id, changed: false }
alerts: [silently-ignored]
explanation: >-
  With the `cloudfront.net` certificate CloudFront sets the security policy to `TLSv1` whatever it is sent. The apply
  succeeds, old protocols stay allowed, and the diff returns.
remedy: Use a certificate of your own to raise the minimum, or write `TLSv1`.
url: https://github.com/hashicorp/terraform-provider-aws/pull/10639
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/407
  - https://github.com/cloudposse/terraform-aws-cloudfront-cdn/pull/141
example: |
  ~ viewer_certificate {
        cloudfront_default_certificate = true
      ~ minimum_protocol_version = "TLSv1" -> "TLSv1.2_2021"
    }
lookalike: |
  ~ viewer_certificate {
        cloudfront_default_certificate = false
      ~ minimum_protocol_version = "TLSv1" -> "TLSv1.2_2021"
    }
