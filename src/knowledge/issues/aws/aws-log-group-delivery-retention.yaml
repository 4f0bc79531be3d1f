id: aws-log-group-delivery-retention
title: A delivery log group has a fixed retention
types: [aws_cloudwatch_log_group]
match:
  - path: retention_in_days
    before: 2
    after: { is: zero }
    where:
      - { at: log_group_class, changed: false, after: DELIVERY, orHidden: true }
class: server-default
explanation: >-
  AWS sets two days of retention on a group of class `DELIVERY`, and takes no other value.
remedy: Upgrade the provider, or add `retention_in_days` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/pull/42658
example: |
  ~ retention_in_days = 2 -> 0
    log_group_class = "DELIVERY"
lookalike: |
  ~ retention_in_days = 3 -> 0
