id: aws-rds-snapshot-identifier-replaces
title: Another snapshot id rebuilds the database
types: [aws_db_instance, aws_rds_cluster, aws_docdb_cluster]
actions: [replace]
match:
  - path: snapshot_identifier
    before: { is: set }
explanation: >-
  `snapshot_identifier` is used only at creation, yet a new value destroys the database and restores that snapshot.
  Older providers do the same when the argument is removed, and a look-up of the latest snapshot changes it daily.
remedy: Unless you mean to restore, add `snapshot_identifier` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/467
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-rds/issues/270
  - https://github.com/hashicorp/terraform/issues/11196
example: |
  # aws_db_instance.main must be replaced
  -/+ resource "aws_db_instance" "main" {
      ~ snapshot_identifier = "monday" -> "tuesday" # forces replacement
    }
lookalike: |
  # aws_db_instance.main must be replaced
  -/+ resource "aws_db_instance" "main" {
      ~ engine = "mysql" -> "postgres" # forces replacement
    }
