id: aws-elasticache-wildcard-taken-for-downgrade
title: Pinning `6.x` is taken for a downgrade
types: [aws_elasticache_replication_group, aws_elasticache_cluster]
actions: [replace]
match:
  - path: engine_version
    before: { matches: ^(?<major>\d+)\.x$ }
    after: { matches: '^{{major}}\.\d+$' }
explanation: >-
  The provider ranks `6.x` above every 6 release, so naming one counts as a downgrade and replaces the cluster with its
  data. If `engine_version_actual` is already this release, nothing needs to change.
remedy: Upgrade the provider before you pin the version.
url: https://github.com/hashicorp/terraform-provider-aws/pull/33954
example: |
  # aws_elasticache_replication_group.main must be replaced
  -/+ resource "aws_elasticache_replication_group" "main" {
      ~ engine_version = "6.x" -> "6.2" # forces replacement
    }
lookalike: |
  # aws_elasticache_replication_group.main must be replaced
  -/+ resource "aws_elasticache_replication_group" "main" {
      ~ engine_version = "6.x" -> "5.0.6" # forces replacement
    }
