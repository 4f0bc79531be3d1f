id: aws-description-managed-by-terraform
title: The provider's default description replaces an imported resource
types:
  [
    aws_db_parameter_group,
    aws_rds_cluster_parameter_group,
    aws_elasticache_parameter_group,
    aws_redshift_parameter_group,
    aws_docdb_cluster_parameter_group,
    aws_security_group,
  ]
actions: [replace]
match:
  - path: description
    after: Managed by Terraform
explanation: >-
  With no `description` the provider plans "Managed by Terraform". AWS can't change this text on an existing resource,
  so one that was created with another description is replaced over it.
remedy: Copy the present description into the configuration.
url: https://github.com/hashicorp/terraform/issues/25582
example: |
  # aws_db_parameter_group.main must be replaced
  -/+ resource "aws_db_parameter_group" "main" {
      ~ description = "Tuned for reports" -> "Managed by Terraform" # forces replacement
    }
lookalike: |
  # aws_db_parameter_group.main must be replaced
  -/+ resource "aws_db_parameter_group" "main" {
      ~ description = "Tuned for reports" -> "Tuned for search" # forces replacement
    }
