id: aws-db-option-group-held-by-snapshots
title: Snapshots keep an option group from being deleted
types: [aws_db_option_group]
actions: [delete, replace]
match:
  - where:
      - { at: skip_destroy, before: { is: zero }, orHidden: true }
explanation: >-
  Every snapshot refers to the option group that its database had, automated ones included. While one exists RDS refuses
  the delete, and the provider retries until it times out.
remedy: Set `skip_destroy`, or wait until those snapshots have expired.
url: https://github.com/hashicorp/terraform-provider-aws/issues/4597
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/4595
  - https://github.com/terraform-aws-modules/terraform-aws-rds/issues/371
  - https://github.com/terraform-aws-modules/terraform-aws-rds/issues/309
  - https://github.com/hashicorp/terraform/issues/18084
  - https://github.com/hashicorp/terraform-provider-aws/issues/22598
example: |
  # aws_db_option_group.main will be destroyed
  - resource "aws_db_option_group" "main" {
      - name = "audit" -> null
      - skip_destroy = false -> null
    }
lookalike: |
  ~ tags = {
      + "Team" = "data"
    }
