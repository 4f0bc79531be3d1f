id: aws-log-group-class-replaces
title: Another log class deletes the stored logs
types: [aws_cloudwatch_log_group]
actions: [replace]
match:
  - path: log_group_class
    before: { matches: . }
    after: { matches: . }
explanation: >-
  A log group's class is fixed when it is created. The group is deleted with every event in it, and made again empty.
remedy: Create a second group under a new name, and let the old one expire.
url: https://github.com/hashicorp/terraform-provider-aws/issues/35140
example: |
  ~ log_group_class = "STANDARD" -> "INFREQUENT_ACCESS" # forces replacement
lookalike: |
  ~ retention_in_days = 30 -> 90
