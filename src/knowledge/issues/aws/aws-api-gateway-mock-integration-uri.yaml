id: aws-api-gateway-mock-integration-uri
title: A mock integration has no URI
types: [aws_api_gateway_integration]
match:
  - path: uri
    before: { is: zero }
    where:
      - { at: type, changed: false, after: MOCK }
class: cosmetic
explanation: API Gateway drops the URI of a `MOCK` integration, so it is planned again on every run.
remedy: Leave `uri` out.
url: https://github.com/hashicorp/terraform/issues/12233
example: |2
    type = "MOCK"
  + uri = "/status"
lookalike: |2
    type = "HTTP"
  + uri = "/status"
