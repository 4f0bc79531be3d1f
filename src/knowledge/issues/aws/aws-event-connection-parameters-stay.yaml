id: aws-event-connection-parameters-stay
title: A connection keeps its invocation parameters
types: [aws_cloudwatch_event_connection]
actions: [update]
match:
  - path: auth_parameters.invocation_http_parameters
    change: removed
explanation: >-
  The provider leaves a removed block out of its update, and EventBridge takes that for "no change". On affected
  versions the headers are still sent and the diff returns.
remedy: If the diff returns, replace the connection.
url: https://github.com/hashicorp/terraform-provider-aws/issues/37814
example: |
  ~ auth_parameters {
      - invocation_http_parameters {
          - header {
              - key = "x-team" -> null
            }
        }
    }
lookalike: |
  ~ description = "One" -> "Two"
