id: aws-rds-final-snapshot-name-missing
title: The delete needs a name for the final snapshot
types: [aws_db_instance, aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster]
actions: [delete]
match:
  - where:
      - { at: skip_final_snapshot, before: false }
      - { at: final_snapshot_identifier, before: { is: zero } }
      - { at: replicate_source_db, before: { is: zero } }
alerts: [apply-may-fail]
explanation: >-
  The provider deletes a database with the values in the state, which ask for a final snapshot and give it no name. It
  stops with an error, whatever the configuration says by now.
remedy: First apply `final_snapshot_identifier`, or `skip_final_snapshot = true`, and then delete.
url: https://github.com/hashicorp/terraform-provider-aws/issues/2588
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/4910
  - https://github.com/hashicorp/terraform-provider-aws/issues/92
  - https://github.com/hashicorp/terraform-provider-aws/issues/769
  - https://github.com/hashicorp/terraform/issues/5417
example: |
  # aws_db_instance.main will be destroyed
  - resource "aws_db_instance" "main" {
      - identifier = "orders" -> null
      - skip_final_snapshot = false -> null
    }
lookalike: |
  # aws_db_instance.main will be destroyed
  - resource "aws_db_instance" "main" {
      - identifier = "orders" -> null
      - skip_final_snapshot = true -> null
    }
