id: aws-db-instance-storage-type-with-autoscaling
title: A storage change that was reported not to stick
types: [aws_db_instance]
actions: [update]
match:
  - path: storage_type
    change: changed
    where:
      - { at: max_allocated_storage, after: { is: set } }
explanation: >-
  With storage autoscaling on, an apply has been seen to succeed and leave the storage type and IOPS as they were.
remedy: Plan again after the apply. If the diff is back, change the storage with autoscaling off.
url: https://github.com/hashicorp/terraform-provider-aws/issues/44748
example: |
  ~ max_allocated_storage = 0 -> 500
  ~ storage_type = "gp2" -> "gp3"
lookalike: |
  ~ storage_type = "gp2" -> "gp3"
