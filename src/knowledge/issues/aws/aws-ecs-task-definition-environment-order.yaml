id: aws-ecs-task-definition-environment-order
title: ECS doesn't keep the order of variables
types: [aws_ecs_task_definition]
match:
  - path: container_definitions.environment
    change: reordered
  - path: container_definitions.secrets
    change: reordered
class: cosmetic
explanation: >-
  ECS returns a container's variables in its own order. When anything else changes, the plan shows them all moving
  although each keeps its value.
remedy: Sort the variables by name, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/3035
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/14052
  - https://github.com/hashicorp/terraform-provider-aws/issues/10387
  - https://github.com/cloudposse/terraform-aws-ecs-container-definition/issues/40
example:
  before:
    { container_definitions: '[{"name":"web","environment":[{"name":"A","value":"1"},{"name":"B","value":"2"}]}]' }
  after: { container_definitions: '[{"name":"web","environment":[{"name":"B","value":"2"},{"name":"A","value":"1"}]}]' }
lookalike:
  before:
    { container_definitions: '[{"name":"web","environment":[{"name":"A","value":"1"},{"name":"B","value":"2"}]}]' }
  after: { container_definitions: '[{"name":"web","environment":[{"name":"A","value":"3"},{"name":"B","value":"2"}]}]' }
