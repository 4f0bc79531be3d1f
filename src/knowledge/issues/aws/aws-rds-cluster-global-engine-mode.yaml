id: aws-rds-cluster-global-engine-mode
title: RDS reports `global` clusters as `provisioned`
types: [aws_rds_cluster]
match:
  - path: engine_mode
    before: provisioned
    after: global
class: cosmetic
assumption: The cluster isn't on Aurora MySQL 5.6.10a, where `global` was a mode of its own.
explanation: >-
  Only early Aurora MySQL versions had a separate `global` mode. Later ones accept the word and report `provisioned`, so
  the cluster is replaced on every apply.
remedy: Remove `engine_mode`; `global_cluster_identifier` is enough.
url: https://github.com/hashicorp/terraform-provider-aws/issues/12524
example: |
  ~ engine_mode = "provisioned" -> "global" # forces replacement
lookalike: |
  ~ engine_mode = "provisioned" -> "serverless" # forces replacement
