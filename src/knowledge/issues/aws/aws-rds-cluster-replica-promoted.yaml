id: aws-rds-cluster-replica-promoted
title: This promotes the replica to a standalone cluster
types: [aws_rds_cluster]
actions: [update]
match:
  - path: replication_source_identifier
    change: removed
class: real
explanation: >-
  RDS fills in the source of a global database's secondary cluster. The provider takes its absence from the
  configuration as a request to promote the cluster, which ends replication.
remedy: Add `replication_source_identifier` to `ignore_changes`, unless you mean to promote it.
url: https://github.com/hashicorp/terraform-provider-aws/issues/43214
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/10150
  - https://github.com/hashicorp/terraform-provider-aws/pull/40921
example: |
  - replication_source_identifier = "arn:aws:rds:eu-west-1:111122223333:cluster:orders" -> null
lookalike: |
  ~ backup_retention_period = 1 -> 7
