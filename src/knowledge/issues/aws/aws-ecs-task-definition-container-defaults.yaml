id: aws-ecs-task-definition-container-defaults
title: ECS fills in a container's defaults
types: [aws_ecs_task_definition]
match:
  - path: container_definitions.portMappings.protocol
    before: tcp
    after: { is: 'null' }
  - path: container_definitions.essential
    before: true
    after: { is: 'null' }
  - path: container_definitions.cpu
    before: 0
    after: { is: 'null' }
  - path: container_definitions.portMappings.hostPort
    after: { is: 'null' }
    where:
      - { at: containerPort, after: { matches: '^{{before}}$' } }
      - { at: /network_mode, after: [awsvpc, host] }
class: server-default
explanation: >-
  ECS returns each container with its defaults written out, and the plan shows them as removed. The new revision gets
  the same values.
remedy: Write the defaults in the definition for a quieter plan.
url: https://github.com/hashicorp/terraform-provider-aws/issues/3401
alsoReported:
  - https://github.com/hashicorp/terraform/issues/17737
  - https://github.com/hashicorp/terraform-provider-aws/issues/5323
  - https://github.com/hashicorp/terraform-provider-aws/issues/10387
  - https://github.com/techservicesillinois/terraform-aws-ecs-service/issues/33
example:
  before: { container_definitions: '[{"name":"web","portMappings":[{"containerPort":80,"protocol":"tcp"}]}]' }
  after: { container_definitions: '[{"name":"web","portMappings":[{"containerPort":80}]}]' }
lookalike:
  before: { container_definitions: '[{"name":"web","portMappings":[{"containerPort":80,"protocol":"udp"}]}]' }
  after: { container_definitions: '[{"name":"web","portMappings":[{"containerPort":80}]}]' }
