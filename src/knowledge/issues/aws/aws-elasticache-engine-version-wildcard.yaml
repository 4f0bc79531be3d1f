id: aws-elasticache-engine-version-wildcard
title: ElastiCache reports the release behind `6.x`
types: [aws_elasticache_replication_group, aws_elasticache_cluster]
match:
  - path: engine_version
    before: { matches: ^(?<major>\d+)\.\d+\.\d+$ }
    after: { matches: '^{{major}}\.x$' }
  - path: engine_version
    same: version-prefix
    before: { matches: '^{{after}}\.' }
class: server-default
explanation: >-
  From Redis 6 on, ElastiCache picks the patch release itself and reports the full version. The provider compares that
  with the shorter one in the configuration.
remedy: Write the version as major.minor, and upgrade to a provider with `engine_version_actual`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/16564
alsoReported:
  - https://github.com/umotif-public/terraform-aws-elasticache-redis/issues/16
  - https://github.com/hashicorp/terraform-provider-aws/issues/18539
  - https://github.com/cloudposse/terraform-aws-elasticache-redis/issues/88
example: |
  ~ engine_version = "6.2.6" -> "6.x"
lookalike: |
  ~ engine_version = "6.2.6" -> "7.0"
