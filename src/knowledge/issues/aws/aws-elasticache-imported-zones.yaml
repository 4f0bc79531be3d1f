id: aws-elasticache-imported-zones
title: Import leaves the availability zones out
types: [aws_elasticache_replication_group]
actions: [replace]
match:
  - path: availability_zones
    change: added
explanation: >-
  The provider doesn't read a replication group's zones, so after an import the configured ones look new and force a
  replacement.
remedy: Add `availability_zones` to `ignore_changes`, or leave it out.
url: https://github.com/hashicorp/terraform-provider-aws/issues/11882
example: |
  # aws_elasticache_replication_group.main must be replaced
  -/+ resource "aws_elasticache_replication_group" "main" {
      + availability_zones = [ # forces replacement
          + "eu-west-1a",
        ]
    }
lookalike: |
  # aws_elasticache_replication_group.main must be replaced
  -/+ resource "aws_elasticache_replication_group" "main" {
      ~ port = 6379 -> 6380 # forces replacement
    }
