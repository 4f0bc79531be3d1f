id: aws-db-instance-parameter-group-needs-reboot
title: A new parameter group waits for a reboot
types: [aws_db_instance, aws_rds_cluster_instance]
actions: [update]
match:
  - path: '*parameter_group_name'
    before: { is: set }
    after: { matches: . }
    where:
      - { at: engine_version, changed: false, orHidden: true }
explanation: >-
  RDS attaches the new group and marks it `pending-reboot`. Neither the provider nor `apply_immediately` reboots the
  instance, so the apply succeeds with the old parameters still in force.
remedy: Reboot the instance after the apply.
url: https://github.com/hashicorp/terraform-provider-aws/issues/40089
alsoReported:
  - https://github.com/hashicorp/terraform/issues/10480
example: |2
    engine_version = "16.3"
  ~ parameter_group_name = "standard" -> "tuned"
lookalike: |
  ~ engine_version = "15.7" -> "16.3"
  ~ parameter_group_name = "standard" -> "tuned"
