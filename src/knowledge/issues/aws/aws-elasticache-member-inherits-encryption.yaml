id: aws-elasticache-member-inherits-encryption
title: The cluster has its encryption from its group
types: [aws_elasticache_cluster]
actions: [replace]
match:
  - path: transit_encryption_enabled
    before: true
    after: { is: zero }
    where:
      - { at: replication_group_id, after: { is: set } }
class: server-default
explanation: >-
  A member of a replication group reports the group's setting. The provider took it for an argument that had been
  removed, and replaced the cluster on every apply.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/33403
example: |2
    replication_group_id = "sessions"
  ~ transit_encryption_enabled = true -> false # forces replacement
lookalike: |2
    engine = "memcached"
  ~ transit_encryption_enabled = true -> false # forces replacement
