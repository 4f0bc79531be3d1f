id: aws-rds-cluster-instance-version-replaces
title: The cluster upgrades its instances itself
types: [aws_rds_cluster_instance]
actions: [replace]
match:
  - path: engine_version
    change: changed
explanation: >-
  Older providers replace a cluster's instances when their `engine_version` changes. That is downtime for nothing, since
  upgrading the cluster upgrades them in place.
remedy: Upgrade the provider, or leave `engine_version` out of the instances.
url: https://github.com/hashicorp/terraform-provider-aws/issues/10714
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/17059
example: |
  ~ engine_version = "10.7" -> "10.11" # forces replacement
lookalike: |
  ~ identifier = "orders-1" -> "orders-a" # forces replacement
