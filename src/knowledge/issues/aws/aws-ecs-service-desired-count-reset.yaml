id: aws-ecs-service-desired-count-reset
title: This may undo autoscaling
types: [aws_ecs_service]
actions: [update]
match:
  - path: desired_count
    change: shrinks
  - path: desired_count
    change: removed
explanation: If Application Auto Scaling raised the count, the apply sets it back and stops the extra tasks at once.
remedy: On a service that scales, add `desired_count` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/335
alsoReported:
  - https://github.com/hashicorp/terraform/issues/10308
example: |
  ~ desired_count = 10 -> 3
lookalike: |
  ~ desired_count = 2 -> 3
