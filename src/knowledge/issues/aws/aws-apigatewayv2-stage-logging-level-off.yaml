id: aws-apigatewayv2-stage-logging-level-off
title: HTTP APIs have no logging level
types: [aws_apigatewayv2_stage]
match:
  - path: '*route_settings.logging_level'
    before: { is: zero }
    after: 'OFF'
class: server-default
explanation: >-
  Only WebSocket APIs have execution logs. Early providers add their default of `OFF` to an HTTP API's stage as well,
  and API Gateway rejects the update.
remedy: Upgrade the provider, or add the setting to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/12893
example: |
  ~ default_route_settings {
      + logging_level = "OFF"
    }
lookalike: |
  ~ default_route_settings {
      ~ logging_level = "INFO" -> "OFF"
    }
