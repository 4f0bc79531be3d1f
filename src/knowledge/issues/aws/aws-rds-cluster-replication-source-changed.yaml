id: aws-rds-cluster-replication-source-changed
title: A cluster can't be pointed at another source
types: [aws_rds_cluster]
actions: [update]
match:
  - path: replication_source_identifier
    change: changed
    after: { not: { is: unknown } }
class: replacement
alerts: [silently-ignored]
explanation: >-
  The replication source is only used when a cluster is created. The provider plans an update and sends nothing.
remedy: Create a new replica cluster from the new source.
url: https://github.com/hashicorp/terraform-provider-aws/issues/40386
example: |
  ~ replication_source_identifier = "arn:aws:rds:eu-west-1:111122223333:cluster:orders" -> "arn:aws:rds:eu-west-1:111122223333:cluster:billing"
lookalike: |
  - replication_source_identifier = "arn:aws:rds:eu-west-1:111122223333:cluster:orders" -> null
