id: aws-rds-parameter-equals-default
title: A parameter set to its default is not read back
types: [aws_rds_cluster_parameter_group, aws_db_parameter_group]
actions: [update]
match:
  - path: parameter
    change: added
    after: { has: { name: binlog_format, value: 'OFF' } }
  - path: parameter
    change: added
    after: { has: { name: [ssl, rds.force_ssl], value: ['0', '1'] } }
  - path: parameter
    change: added
    after: { has: { name: shared_preload_libraries, value: pg_stat_statements } }
  - path: parameter
    change: added
    after: { has: { name: track_activity_query_size, value: '4096' } }
explanation: >-
  The provider reads only the parameters that RDS marks as set by the user, and RDS doesn't mark one that equals the
  family's default. If this value is that default, it is already in force and returns on every plan.
remedy: >-
  Compare the value with the default of the parameter group family, and leave it out if they are equal.
url: https://github.com/hashicorp/terraform-provider-aws/issues/12742
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/23335
  - https://github.com/hashicorp/terraform-provider-aws/issues/30802
  - https://github.com/hashicorp/terraform-provider-aws/issues/4832
  - https://github.com/terraform-aws-modules/terraform-aws-rds/issues/56
example: |
  + parameter {
      + apply_method = "pending-reboot"
      + name = "binlog_format"
      + value = "OFF"
    }
lookalike: |
  + parameter {
      + apply_method = "pending-reboot"
      + name = "binlog_format"
      + value = "ROW"
    }
