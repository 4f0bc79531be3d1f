id: aws-db-parameter-group-apply-method
title: Only the apply method differs
types:
  [
    aws_db_parameter_group,
    aws_rds_cluster_parameter_group,
    aws_docdb_cluster_parameter_group,
    aws_neptune_cluster_parameter_group,
    aws_neptune_parameter_group,
  ]
match:
  - path: parameter.apply_method
    before: [immediate, pending-reboot]
    after: [immediate, pending-reboot]
    where:
      - { at: value, changed: false }
      - { at: name, changed: false }
class: server-default
explanation: >-
  RDS records an apply method only along with a new value, and otherwise reports its own. The parameter keeps its value,
  and the diff returns after each apply.
remedy: Write the `apply_method` that the state holds, or drop a parameter that only repeats the engine's default.
url: https://github.com/hashicorp/terraform-provider-aws/issues/22857
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/28352
  - https://github.com/hashicorp/terraform-provider-aws/issues/36419
  - https://github.com/hashicorp/terraform-provider-aws/issues/44280
  - https://github.com/hashicorp/terraform-provider-aws/issues/18035
  - https://github.com/cloudposse/terraform-aws-rds-cluster/issues/150
  - https://github.com/hashicorp/terraform-provider-aws/issues/39252
example: |
  - parameter {
      - apply_method = "pending-reboot" -> null
      - name = "log_statement" -> null
      - value = "ddl" -> null
    }
  + parameter {
      + apply_method = "immediate"
      + name = "log_statement"
      + value = "ddl"
    }
lookalike: |
  - parameter {
      - apply_method = "pending-reboot" -> null
      - name = "log_statement" -> null
      - value = "ddl" -> null
    }
  + parameter {
      + apply_method = "immediate"
      + name = "log_statement"
      + value = "all"
    }
