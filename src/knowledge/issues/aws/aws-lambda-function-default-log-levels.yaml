id: aws-lambda-function-default-log-levels
title: '`INFO` is the default log level'
types: [aws_lambda_function]
match:
  - path: logging_config.*_log_level
    before: INFO
    after: { is: zero }
    where:
      - { at: log_format, changed: false, orHidden: true }
class: server-default
explanation: With JSON logs Lambda fills in both log levels, and the provider plans to clear them on every run.
remedy: Write both levels, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/35301
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/42181
example: |
  ~ logging_config {
      - system_log_level = "INFO" -> null
        log_format = "JSON"
    }
lookalike: |
  ~ logging_config {
      - system_log_level = "DEBUG" -> null
        log_format = "JSON"
    }
