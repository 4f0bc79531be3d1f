id: aws-db-instance-storage-shrinks
title: RDS storage can't shrink
types: [aws_db_instance]
actions: [update]
match:
  - path: allocated_storage
    change: shrinks
class: replacement
alerts: [apply-may-fail]
explanation: >-
  RDS rejects a smaller size with `Invalid storage size`. `blue_green_update` doesn't help, because the provider copies
  the instance first and resizes the copy. Often the volume grew by autoscaling or by hand, and the configuration is
  behind.
remedy: >-
  Write the present size, or set `max_allocated_storage` so that growth is left alone. To shrink, move the data to a
  new instance.
url: https://github.com/hashicorp/terraform-provider-aws/issues/40482
example: |
  ~ allocated_storage = 200 -> 100
lookalike: |
  ~ allocated_storage = 100 -> 200
