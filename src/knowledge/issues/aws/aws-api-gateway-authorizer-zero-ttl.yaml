id: aws-api-gateway-authorizer-zero-ttl
title: The authorizer was created with its cache on
types: [aws_api_gateway_authorizer]
actions: [update]
match:
  - path: authorizer_result_ttl_in_seconds
    before: 300
    after: 0
class: real
fixed: 3.0.0
explanation: >-
  Older providers leave a TTL of 0 out when they create the authorizer, so API Gateway caches its decisions for five
  minutes. This update is what turns the cache off.
remedy: Apply it, and upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/12633
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/705
example: |
  ~ authorizer_result_ttl_in_seconds = 300 -> 0
lookalike: |
  ~ authorizer_result_ttl_in_seconds = 300 -> 60
