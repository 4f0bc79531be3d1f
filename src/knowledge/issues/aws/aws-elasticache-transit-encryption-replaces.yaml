id: aws-elasticache-transit-encryption-replaces
title: Redis 7 can switch encryption in transit in place
types: [aws_elasticache_replication_group]
actions: [replace]
match:
  - path: transit_encryption_enabled
    change: changed
explanation: >-
  Older providers always replace the group, and its data is lost. From Redis 7, ElastiCache can make the change on a
  running group.
remedy: Upgrade the provider, and go through `transit_encryption_mode = "preferred"`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/30700
example: |
  ~ transit_encryption_enabled = false -> true # forces replacement
lookalike: |
  ~ at_rest_encryption_enabled = false -> true # forces replacement
