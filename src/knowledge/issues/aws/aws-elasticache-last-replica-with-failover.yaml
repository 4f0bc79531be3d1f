id: aws-elasticache-last-replica-with-failover
title: Automatic failover needs a replica
types: [aws_elasticache_replication_group]
actions: [update]
match:
  - path: num*_cache_clusters
    change: shrinks
    after: 1
explanation: >-
  ElastiCache won't remove the last replica while automatic failover is on. Turning it off in the same apply may come
  too late.
remedy: Turn off `automatic_failover_enabled` and `multi_az_enabled` first, with `apply_immediately`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/24244
example: |
  ~ num_cache_clusters = 2 -> 1
lookalike: |
  ~ num_cache_clusters = 3 -> 2
