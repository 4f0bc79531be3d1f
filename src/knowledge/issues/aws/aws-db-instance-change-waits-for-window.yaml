id: aws-db-instance-change-waits-for-window
title: This waits for the maintenance window
types: [aws_db_instance, aws_rds_cluster_instance]
actions: [update]
match:
  - path: instance_class
    change: changed
    where:
      - { at: apply_immediately, after: false }
  - path: ca_cert_identifier
    change: changed
    where:
      - { at: apply_immediately, after: false }
  - path: backup_retention_period
    before: 0
    where:
      - { at: apply_immediately, after: false }
explanation: >-
  With `apply_immediately` off, RDS queues the change and the apply succeeds. Plans show the same diff until the window,
  when the instance restarts.
remedy: Set `apply_immediately = true` to make the change now.
url: https://github.com/hashicorp/terraform-provider-aws/issues/2330
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/33546
  - https://github.com/hashicorp/terraform-provider-aws/issues/1969
  - https://github.com/hashicorp/terraform/issues/4699
  - https://github.com/hashicorp/terraform/issues/8543
  - https://github.com/terraform-aws-modules/terraform-aws-rds/issues/194
example: |2
    apply_immediately = false
  ~ instance_class = "db.t3.small" -> "db.t3.large"
lookalike: |2
    apply_immediately = true
  ~ instance_class = "db.t3.small" -> "db.t3.large"
