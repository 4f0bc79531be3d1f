id: aws-ecs-task-definition-empty-platform
title: An empty `runtime_platform` is not read back
types: [aws_ecs_task_definition]
match:
  - path: runtime_platform
    change: added
    after: { only: {} }
class: cosmetic
explanation: >-
  ECS reports no platform for a block with no settings, so every plan registers a new revision that runs like the
  last.
remedy: >-
  Leave the block out when it is empty.
url: https://github.com/terraform-aws-modules/terraform-aws-atlantis/pull/291
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-ecs/issues/103
example: |2
    # aws_ecs_task_definition.main must be replaced
  -/+ resource "aws_ecs_task_definition" "main" {
        + runtime_platform { # forces replacement
          }
      }
lookalike: |2
    # aws_ecs_task_definition.main must be replaced
  -/+ resource "aws_ecs_task_definition" "main" {
        + runtime_platform { # forces replacement
            + cpu_architecture = "ARM64"
          }
      }
