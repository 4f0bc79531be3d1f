id: aws-ecs-task-definition-empty-efs-block
title: An empty EFS block that nobody wrote
types: [aws_ecs_task_definition]
match:
  - path: volume.efs_volume_configuration
    change: removed
    before: { only: {} }
class: server-default
explanation: >-
  Some provider versions read an empty `efs_volume_configuration` into a volume of another kind, so the volume is
  printed again on every plan.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform/issues/23985
example: |
  ~ volume {
        name = "data"
      - efs_volume_configuration {}
    }
lookalike: |
  ~ volume {
        name = "data"
      - efs_volume_configuration {
          - file_system_id = "fs-0a1b" -> null
        }
    }
