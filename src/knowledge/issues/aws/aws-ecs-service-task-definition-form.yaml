id: aws-ecs-service-task-definition-form
title: The same revision, by name and by ARN
types: [aws_ecs_service]
match:
  - path: task_definition
    before: { matches: '^[\w-]+:\d+$' }
    after: { matches: '^arn:[\w-]+:ecs:.*:task-definition/{{before}}$' }
  - path: task_definition
    before: { matches: '^arn:[\w-]+:ecs:.*:task-definition/(?<revision>[\w-]+:\d+)$' }
    after: { matches: '^{{revision}}$' }
class: cosmetic
explanation: >-
  Import records the task definition as family and revision, and the configuration gives the ARN of that same revision.
remedy: Apply once, or write `family:revision`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/42731
example: |
  ~ task_definition = "web:7" -> "arn:aws:ecs:eu-west-1:111122223333:task-definition/web:7"
lookalike: |
  ~ task_definition = "web:7" -> "arn:aws:ecs:eu-west-1:111122223333:task-definition/web:8"
