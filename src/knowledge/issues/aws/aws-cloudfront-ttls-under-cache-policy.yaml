id: aws-cloudfront-ttls-under-cache-policy
title: A cache policy overrides these TTLs
types: [aws_cloudfront_distribution]
match:
  - path: '*_cache_behavior.*_ttl'
    before: 0
    where:
      - { at: cache_policy_id, changed: false, after: { is: set } }
class: cosmetic
explanation: >-
  A behavior with a cache policy takes its TTLs from the policy, and CloudFront reports its own as 0. The configured
  values are never stored.
remedy: Leave the TTL arguments out of a behavior that has `cache_policy_id`.
url: https://github.com/cloudposse/terraform-aws-cloudfront-cdn/pull/141
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/24323
example: |
  ~ default_cache_behavior {
        cache_policy_id = "1a2b"
      ~ default_ttl = 0 -> 3600
    }
lookalike: |
  ~ default_cache_behavior {
        cache_policy_id = ""
      ~ default_ttl = 0 -> 3600
    }
