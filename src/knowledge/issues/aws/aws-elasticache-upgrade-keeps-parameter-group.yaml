id: aws-elasticache-upgrade-keeps-parameter-group
title: A major upgrade needs a parameter group of the new family
types: [aws_elasticache_replication_group, aws_elasticache_cluster]
actions: [update]
match:
  - path: engine_version
    before: { matches: ^(?<major>\d+)\. }
    after: { matches: '^(?!{{major}}\.)\d' }
    where:
      - { at: parameter_group_name, changed: false, orHidden: true }
explanation: >-
  The plan changes the major version and keeps the parameter group. ElastiCache refuses a custom group of the old
  family, and the plan checks neither that nor whether the version exists.
remedy: Change `parameter_group_name` in the same apply, and check that the plan shows it.
url: https://github.com/hashicorp/terraform-provider-aws/issues/49466
example: |
  ~ engine_version = "6.2" -> "7.1"
    parameter_group_name = "tuned6"
lookalike: |
  ~ engine_version = "7.0" -> "7.1"
    parameter_group_name = "tuned6"
