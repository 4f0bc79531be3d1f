id: aws-api-gateway-mock-integration-method
title: A mock integration has no backend method
types: [aws_api_gateway_integration]
match:
  - path: integration_http_method
    before: { is: zero }
    after: { is: set }
    where:
      - { at: type, changed: false, after: MOCK, orHidden: true }
class: cosmetic
assumption: >-
  The integration is a mock: every other type needs a method.
explanation: >-
  API Gateway keeps no method for a `MOCK` integration, so a configured one replaces the integration on every run.
remedy: >-
  Leave `integration_http_method` out.
url: https://github.com/govuk-one-login/authentication-api/pull/2113
alsoReported:
  - https://github.com/clouddrove/terraform-aws-api-gateway/pull/17
example: |2
    # aws_api_gateway_integration.main must be replaced
  -/+ resource "aws_api_gateway_integration" "main" {
        + integration_http_method = "GET" # forces replacement
          # (7 unchanged attributes hidden)
      }
lookalike: |2
    # aws_api_gateway_integration.main must be replaced
  -/+ resource "aws_api_gateway_integration" "main" {
        ~ integration_http_method = "GET" -> "POST" # forces replacement
      }
