id: aws-ecs-service-task-definition-family-only
title: A family with no revision never matches the state
types: [aws_ecs_service]
actions: [update]
match:
  - path: task_definition
    before: { matches: '(^|/)(?<family>[\w-]+):\d+$' }
    after: { matches: '(^|/){{family}}$' }
explanation: >-
  ECS resolves a bare family to its latest active revision and reports that. The diff returns on every plan, and
  applying it deploys a newer revision if there is one.
remedy: Refer to the task definition's `arn`, which includes the revision.
url: https://github.com/hashicorp/terraform/issues/2722
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/5205
example: |
  ~ task_definition = "web:8" -> "web"
lookalike: |
  ~ task_definition = "web:8" -> "web:9"
