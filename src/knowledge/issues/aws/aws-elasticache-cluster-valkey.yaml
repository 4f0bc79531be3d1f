id: aws-elasticache-cluster-valkey
title: This resource can't create a Valkey cluster
types: [aws_elasticache_cluster]
actions: [replace]
match:
  - path: engine
    before: redis
    after: valkey
explanation: >-
  The plan destroys the Redis cluster, but the call that `aws_elasticache_cluster` then makes only takes Redis and
  Memcached.
remedy: Move to `aws_elasticache_replication_group`, which upgrades to Valkey in place.
url: https://github.com/hashicorp/terraform-provider-aws/issues/41181
example: |
  ~ engine = "redis" -> "valkey" # forces replacement
lookalike: |
  ~ engine = "redis" -> "memcached" # forces replacement
