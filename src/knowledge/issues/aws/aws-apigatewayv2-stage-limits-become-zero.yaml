id: aws-apigatewayv2-stage-limits-become-zero
title: A removed throttling limit becomes 0, which blocks everything
types: [aws_apigatewayv2_stage]
actions: [update]
match:
  - path: default_route_settings.throttling_*_limit
    before: { is: set }
    after: { is: zero }
class: real
explanation: >-
  The provider sends a missing limit as 0. API Gateway then allows no requests at all, and answers each with 429.
remedy: Keep both limits, and set them to the account's quota if you want no throttling.
url: https://github.com/hashicorp/terraform-provider-aws/issues/14742
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-apigateway-v2/issues/45
example: |
  ~ default_route_settings {
      - throttling_burst_limit = 100 -> null
      - throttling_rate_limit = 100 -> null
    }
lookalike: |
  ~ default_route_settings {
      ~ throttling_rate_limit = 100 -> 200
    }
