id: aws-pipes-logging-off
title: A pipe reports its logging as off
types: [aws_pipes_pipe]
match:
  - path: log_configuration
    change: removed
    before: { only: { level: 'OFF' } }
class: server-default
explanation: >-
  Once a pipe has been updated, AWS reports a log configuration with the level `OFF`, which the plan then removes again
  and again.
remedy: Write `log_configuration { level = "OFF" }`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/42565
example: |
  - log_configuration {
      - include_execution_data = [] -> null
      - level = "OFF" -> null
    }
lookalike: |
  - log_configuration {
      - level = "ERROR" -> null
    }
