id: aws-db-parameter-group-replaced-in-use
title: A parameter group that is in use can't be deleted
types: [aws_db_parameter_group, aws_rds_cluster_parameter_group]
actions: [replace]
match:
  - path: family
    change: changed
explanation: >-
  A new family takes a new group. By default Terraform deletes the old one first, and RDS refuses while a database still
  belongs to it.
remedy: >-
  Use `name_prefix` with `create_before_destroy`, and `apply_immediately` on the database or `skip_destroy` on the group.
url: https://github.com/hashicorp/terraform-provider-aws/issues/6049
alsoReported:
  - https://github.com/hashicorp/terraform/issues/1702
  - https://github.com/hashicorp/terraform-provider-aws/pull/29663
example: |
  # aws_db_parameter_group.main must be replaced
  -/+ resource "aws_db_parameter_group" "main" {
      ~ family = "postgres15" -> "postgres16" # forces replacement
    }
lookalike: |
  # aws_db_parameter_group.main must be replaced
  -/+ resource "aws_db_parameter_group" "main" {
      ~ description = "One" -> "Two" # forces replacement
    }
