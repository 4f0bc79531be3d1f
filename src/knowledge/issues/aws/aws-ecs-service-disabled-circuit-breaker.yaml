id: aws-ecs-service-disabled-circuit-breaker
title: The circuit breaker is off either way
types: [aws_ecs_service]
actions: [update]
match:
  - path: deployment_circuit_breaker
    change: added
    after: { only: { enable: false } }
class: cosmetic
explanation: >-
  ECS reports no circuit breaker for a service that CodeDeploy deploys, so a block that switches it off is added on
  every plan.
remedy: Leave the block out.
url: https://github.com/cloudposse/terraform-aws-ecs-alb-service-task/pull/165
example: |
  + deployment_circuit_breaker {
      + enable = false
      + rollback = false
    }
lookalike: |
  + deployment_circuit_breaker {
      + enable = true
      + rollback = false
    }
