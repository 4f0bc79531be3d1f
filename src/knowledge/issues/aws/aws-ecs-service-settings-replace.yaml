id: aws-ecs-service-settings-replace
title: ECS can change this on a running service
types: [aws_ecs_service]
actions: [replace]
match:
  - path: propagate_tags
    after: [SERVICE, TASK_DEFINITION]
  - path: load_balancer.container_port
    change: changed
  - path: service_registries.registry_arn
    after: { matches: . }
explanation: >-
  Older providers delete the service, and stop its tasks, to change tag propagation, load balancers or service
  registries. `UpdateService` has taken all three since 2022.
remedy: Upgrade the provider before you apply this.
url: https://github.com/hashicorp/terraform-provider-aws/issues/23581
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/23786
example: |
  ~ propagate_tags = "NONE" -> "SERVICE" # forces replacement
lookalike: |
  ~ propagate_tags = "NONE" -> "SERVICE"
