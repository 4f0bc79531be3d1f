id: aws-autoscaling-policy-default-aggregation
title: Step policies average their metric by default
types: [aws_autoscaling_policy]
match:
  - path: metric_aggregation_type
    before: Average
    after: { is: zero }
class: server-default
explanation: >-
  Auto Scaling uses `Average` when no aggregation is given, and older providers planned to remove it on every run.
remedy: >-
  Write `metric_aggregation_type = "Average"`, or upgrade the provider.
url: https://github.com/hashicorp/terraform/issues/10887
example: |
  - metric_aggregation_type = "Average" -> null
lookalike: |
  - metric_aggregation_type = "Maximum" -> null
