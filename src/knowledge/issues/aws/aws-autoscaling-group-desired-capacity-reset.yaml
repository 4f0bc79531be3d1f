id: aws-autoscaling-group-desired-capacity-reset
title: This may undo autoscaling
types: [aws_autoscaling_group]
actions: [update]
match:
  - path: desired_capacity
    change: shrinks
    where:
      - { at: max_size, changed: false }
      - { at: min_size, changed: false }
explanation: >-
  If a scaling policy or a cluster autoscaler grew the group, the apply sets it back and terminates the extra instances.
remedy: On a group that scales, leave `desired_capacity` out.
url: https://github.com/terraform-aws-modules/terraform-aws-autoscaling/issues/72
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-autoscaling/pull/48
example: |
  ~ desired_capacity = 6 -> 3
lookalike: |
  ~ desired_capacity = 2 -> 3
