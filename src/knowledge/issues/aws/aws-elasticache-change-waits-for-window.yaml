id: aws-elasticache-change-waits-for-window
title: This waits for the maintenance window
types: [aws_elasticache_replication_group]
actions: [update]
match:
  - path: node_type
    change: changed
    where:
      - { at: apply_immediately, after: false }
explanation: >-
  With `apply_immediately` off, ElastiCache queues the change and the apply succeeds. Plans can show the same diff
  until the window.
remedy: >-
  Set `apply_immediately = true` to make the change now.
url: https://github.com/hashicorp/terraform-provider-aws/issues/27363
example: |2
    apply_immediately = false
  ~ node_type = "cache.t4g.small" -> "cache.m7g.large"
lookalike: |2
    apply_immediately = true
  ~ node_type = "cache.t4g.small" -> "cache.m7g.large"
