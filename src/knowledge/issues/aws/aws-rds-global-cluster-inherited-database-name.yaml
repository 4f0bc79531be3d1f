id: aws-rds-global-cluster-inherited-database-name
title: The database name came from the source cluster
types: [aws_rds_global_cluster]
match:
  - path: database_name
    change: removed
    where:
      - { at: /source_db_cluster_identifier, after: { is: set }, orHidden: true }
explanation: >-
  A global cluster made from `source_db_cluster_identifier` reports its source's database name. The provider sees an
  argument that is no longer set, and replaces it on every apply. Taking the name out of any other global cluster prints
  the same diff.
remedy: Upgrade the provider, or add `database_name` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/28187
example: |
  - database_name = "orders" -> null # forces replacement
    source_db_cluster_identifier = "arn:aws:rds:eu-west-1:111122223333:cluster:orders"
lookalike: |
  ~ database_name = "orders" -> "billing" # forces replacement
