id: aws-apigatewayv2-integration-passthrough
title: HTTP APIs don't store a passthrough behavior
types: [aws_apigatewayv2_integration]
match:
  - path: passthrough_behavior
    before: { is: zero }
    after: WHEN_NO_MATCH
class: server-default
explanation: >-
  The setting exists only for WebSocket APIs. For an HTTP API the service reports none, so the provider's default is
  planned again on every run.
remedy: Upgrade the provider, or add `passthrough_behavior` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/13893
example: |
  + passthrough_behavior = "WHEN_NO_MATCH"
lookalike: |
  ~ passthrough_behavior = "WHEN_NO_MATCH" -> "NEVER"
