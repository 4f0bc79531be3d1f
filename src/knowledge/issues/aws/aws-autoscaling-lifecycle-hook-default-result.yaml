id: aws-autoscaling-lifecycle-hook-default-result
title: '`ABANDON` is the default result'
types: [aws_autoscaling_lifecycle_hook]
match:
  - path: default_result
    before: ABANDON
    after: { is: zero }
class: server-default
explanation: >-
  Auto Scaling fills in `ABANDON` for a hook that names no result, and early providers planned to clear it each time.
remedy: Write `default_result = "ABANDON"`, or upgrade the provider.
url: https://github.com/hashicorp/terraform/issues/4572
example: |
  - default_result = "ABANDON" -> null
lookalike: |
  - default_result = "CONTINUE" -> null
