id: aws-log-filter-blank-pattern
title: A blank pattern matches everything, like an empty one
types: [aws_cloudwatch_log_subscription_filter, aws_cloudwatch_log_metric_filter]
match:
  - path: '*pattern'
    before: { is: zero }
    after: { matches: ^ +$ }
class: cosmetic
explanation: CloudWatch Logs stores a pattern of spaces as an empty one, so the diff returns on every plan.
remedy: Write the pattern as `""`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/26319
example: |
  + filter_pattern = " "
lookalike: |
  + filter_pattern = "ERROR"
