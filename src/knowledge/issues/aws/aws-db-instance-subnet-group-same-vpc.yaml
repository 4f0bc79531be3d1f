id: aws-db-instance-subnet-group-same-vpc
title: A subnet group can't be swapped within one VPC
types: [aws_db_instance]
actions: [update]
match:
  - path: db_subnet_group_name
    before: { is: set }
    after: { matches: . }
alerts: [apply-may-fail]
assumption: Both subnet groups are in the same VPC.
explanation: >-
  RDS changes an instance's subnet group only to move it to another VPC. Within one VPC it rejects the update, and only
  a new instance will do.
remedy: Edit the subnets of the present group, or restore a snapshot into the new group.
url: https://github.com/hashicorp/terraform-provider-aws/issues/512
example: |
  ~ db_subnet_group_name = "data-a" -> "data-b"
lookalike: |
  ~ option_group_name = "data-a" -> "data-b"
