id: aws-cloudfront-trusted-signer-self
title: CloudFront calls your own account `self`
types: [aws_cloudfront_distribution]
actions: [update]
match:
  - path: '*_cache_behavior.trusted_signers'
    before: self
    where:
      - { at: trusted_signers, after: { some: { matches: '^\d{12}$' } } }
explanation: >-
  If the account id that takes its place is the distribution's own, CloudFront turns it back into `self` and the diff
  returns.
remedy: Write `self` for your own account.
url: https://github.com/hashicorp/terraform-provider-aws/issues/1112
example: |
  ~ default_cache_behavior {
      ~ trusted_signers = [
          - "self",
          + "111122223333",
        ]
    }
lookalike: |
  ~ default_cache_behavior {
      ~ trusted_signers = [
          - "self",
        ]
    }
