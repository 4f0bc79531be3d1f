id: aws-log-subscription-default-distribution
title: '`ByLogStream` is the default distribution'
types: [aws_cloudwatch_log_subscription_filter]
match:
  - path: distribution
    before: ByLogStream
    after: { is: zero }
  - path: distribution
    before: { is: zero }
    after: ByLogStream
class: server-default
explanation: >-
  CloudWatch Logs reports this value for a filter that names none, and the provider planned to clear it on every run.
remedy: Write `distribution = "ByLogStream"`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/8230
example: |
  - distribution = "ByLogStream" -> null
lookalike: |
  - distribution = "Random" -> null
