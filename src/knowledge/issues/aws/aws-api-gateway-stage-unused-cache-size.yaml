id: aws-api-gateway-stage-unused-cache-size
title: A cache size means nothing while the cache is off
types: [aws_api_gateway_stage]
match:
  - path: cache_cluster_size
    where:
      - { at: cache_cluster_enabled, changed: false, after: false }
class: cosmetic
explanation: >-
  API Gateway keeps reporting the size of a cache that was turned off, and ignores a new one. The provider plans the
  difference on every run.
remedy: Write the size that the state holds, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/pull/30588
example: |2
    cache_cluster_enabled = false
  - cache_cluster_size = "0.5" -> null
lookalike: |2
    cache_cluster_enabled = true
  - cache_cluster_size = "0.5" -> null
