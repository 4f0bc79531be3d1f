id: aws-rds-cluster-leaves-global-database
title: This takes the cluster out of its global database
types: [aws_rds_cluster]
actions: [update]
match:
  - path: global_cluster_identifier
    change: removed
class: real
explanation: >-
  A cluster that became the source of an `aws_rds_global_cluster` reports that membership, though its own block doesn't
  name it. Applying the diff detaches it.
remedy: Add `global_cluster_identifier` to `ignore_changes`, unless the cluster is meant to leave.
url: https://github.com/cloudposse/terraform-aws-rds-cluster/issues/281
example: |
  - global_cluster_identifier = "orders" -> null
lookalike: |
  + global_cluster_identifier = "orders"
