id: aws-maintenance-window-case
title: AWS returns day names in lower case
types:
  [
    aws_db_instance,
    aws_rds_cluster,
    aws_rds_cluster_instance,
    aws_elasticache_cluster,
    aws_elasticache_replication_group,
    aws_redshift_cluster,
    aws_docdb_cluster,
    aws_dms_replication_instance,
  ]
match:
  - path: '*maintenance_window'
    same: case
class: cosmetic
explanation: The service takes `Tue:09:00` and reports `tue:09:00`. It is the same window.
remedy: Write the window in lower case.
url: https://github.com/hashicorp/terraform/issues/2719
alsoReported:
  - https://github.com/hashicorp/terraform/issues/4014
example: |
  ~ maintenance_window = "tue:09:00-tue:10:00" -> "Tue:09:00-Tue:10:00"
lookalike: |
  ~ maintenance_window = "tue:09:00-tue:10:00" -> "Wed:09:00-Wed:10:00"
