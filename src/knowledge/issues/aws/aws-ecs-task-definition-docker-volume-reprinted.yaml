id: aws-ecs-task-definition-docker-volume-reprinted
title: An unchanged Docker volume is printed again
types: [aws_ecs_task_definition]
match:
  - path: volume.docker_volume_configuration.autoprovision
    before: { is: zero }
    after: { is: zero }
explanation: >-
  The state holds `false` where the configuration has nothing. When something else makes a new revision, the volume is
  printed as removed and added.
remedy: >-
  Nothing is needed for a volume that comes back the same.
url: https://github.com/hashicorp/terraform-provider-aws/issues/15810
example: |
  ~ volume {
      ~ docker_volume_configuration {
          - autoprovision = false -> null
        }
    }
lookalike: |
  ~ volume {
      ~ docker_volume_configuration {
          ~ autoprovision = false -> true
        }
    }
