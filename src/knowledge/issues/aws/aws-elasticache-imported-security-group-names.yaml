id: aws-elasticache-imported-security-group-names
title: An unused argument replaces an imported group
types: [aws_elasticache_replication_group]
actions: [replace]
match:
  - path: security_group_names
    before: { is: empty }
    after: { is: unknown }
class: server-default
explanation: >-
  `security_group_names` dates from EC2-Classic and is empty for any group in a VPC. Import left it unset, and the
  provider plans to work it out by making a new group.
remedy: Upgrade the provider, or add `security_group_names` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/pull/39591
alsoReported:
  - https://github.com/cloudposse/terraform-aws-elasticache-redis/issues/207
example: |
  # aws_elasticache_replication_group.main must be replaced
  -/+ resource "aws_elasticache_replication_group" "main" {
      + security_group_names = (known after apply) # forces replacement
    }
lookalike: |
  # aws_elasticache_replication_group.main must be replaced
  -/+ resource "aws_elasticache_replication_group" "main" {
      ~ port = 6379 -> 6380 # forces replacement
    }
