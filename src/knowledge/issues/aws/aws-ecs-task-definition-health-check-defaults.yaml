id: aws-ecs-task-definition-health-check-defaults
title: ECS fills in the health check's timings
types: [aws_ecs_task_definition]
match:
  - path: container_definitions.healthCheck.interval
    before: 30
    after: { is: 'null' }
  - path: container_definitions.healthCheck.retries
    before: 3
    after: { is: 'null' }
  - path: container_definitions.healthCheck.timeout
    before: 5
    after: { is: 'null' }
class: server-default
explanation: >-
  ECS sets an interval of 30, 3 retries and a timeout of 5 when a health check leaves them out. The provider takes their
  absence for a change and registers a new revision on every apply.
remedy: Write the three values, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/22060
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-ecs/issues/148
example:
  before: { container_definitions: '[{"name":"web","healthCheck":{"command":["CMD","true"],"interval":30}}]' }
  after: { container_definitions: '[{"name":"web","healthCheck":{"command":["CMD","true"]}}]' }
lookalike:
  before: { container_definitions: '[{"name":"web","healthCheck":{"command":["CMD","true"],"interval":10}}]' }
  after: { container_definitions: '[{"name":"web","healthCheck":{"command":["CMD","true"]}}]' }
