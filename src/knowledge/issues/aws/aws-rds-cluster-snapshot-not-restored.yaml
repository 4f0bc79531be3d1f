id: aws-rds-cluster-snapshot-not-restored
title: A new snapshot identifier restores nothing
types: [aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster]
actions: [update]
match:
  - path: snapshot_identifier
    after: { matches: . }
class: replacement
alerts: [silently-ignored]
explanation: >-
  A cluster reads its snapshot only when it is created. A provider that plans this as an update writes the name to the
  state and leaves the data as it is.
remedy: To restore, apply with `-replace`. Newer providers plan the replacement themselves.
url: https://github.com/hashicorp/terraform-provider-aws/issues/15563
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/29409
example: |
  ~ snapshot_identifier = "monday" -> "friday"
lookalike: |
  - snapshot_identifier = "monday" -> null
