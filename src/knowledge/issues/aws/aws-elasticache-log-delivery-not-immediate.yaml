id: aws-elasticache-log-delivery-not-immediate
title: Log delivery can't wait for the maintenance window
types: [aws_elasticache_replication_group]
actions: [update]
match:
  - path: log_delivery_configuration
    where:
      - { at: /apply_immediately, after: false }
alerts: [apply-may-fail]
explanation: >-
  ElastiCache takes a change to log delivery only when it is applied immediately, and rejects the request otherwise.
remedy: Set `apply_immediately = true` for this apply.
url: https://github.com/hashicorp/terraform-provider-aws/issues/49842
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/49270
example: |
  ~ apply_immediately = true -> false
  + log_delivery_configuration {
      + log_format = "json"
      + log_type = "slow-log"
    }
lookalike: |2
    apply_immediately = true
  + log_delivery_configuration {
      + log_format = "json"
      + log_type = "slow-log"
    }
