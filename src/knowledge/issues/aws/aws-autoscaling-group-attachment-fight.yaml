id: aws-autoscaling-group-attachment-fight
title: The group drops what `aws_autoscaling_attachment` added
types: [aws_autoscaling_group]
actions: [update]
match:
  - path: target_group_arns
    change: removed
    before: { is: set }
  - path: load_balancers
    change: removed
    before: { is: set }
class: real
explanation: >-
  The group treats its own list of target groups and load balancers as complete. If a separate attachment resource added
  this one, applying really takes the instances out of service, and the next apply puts them back.
remedy: Attach in one place only, or add `load_balancers` and `target_group_arns` to the group's `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/14540
example: |
  ~ target_group_arns = [
      - "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/1a2b",
    ]
lookalike: |
  ~ target_group_arns = [
      + "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/1a2b",
    ]
