id: aws-autoscaling-group-ecs-managed-tag
title: ECS needs the `AmazonECSManaged` tag
types: [aws_autoscaling_group]
actions: [update]
match:
  - path: tag
    change: removed
    before: { has: { key: AmazonECSManaged } }
  - path: tags
    change: removed
    before: { has: { key: AmazonECSManaged } }
class: real
explanation: >-
  An ECS capacity provider adds this tag to its group and relies on it for managed scaling. Applying removes it, and
  instances launched afterwards start without it.
remedy: Declare the tag on the group, with `propagate_at_launch = true`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/12582
example: |
  - tag {
      - key = "AmazonECSManaged" -> null
      - propagate_at_launch = true -> null
    }
lookalike: |
  - tag {
      - key = "Owner" -> null
      - propagate_at_launch = true -> null
    }
