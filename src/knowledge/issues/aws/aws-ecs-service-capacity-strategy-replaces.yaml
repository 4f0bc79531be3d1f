id: aws-ecs-service-capacity-strategy-replaces
title: A new capacity strategy replaces the service
types: [aws_ecs_service]
actions: [replace]
match:
  - path: capacity_provider_strategy
    change: added
  - path: capacity_provider_strategy.*
    before: { matches: . }
    after: { matches: . }
explanation: >-
  ECS can move a running service to another capacity strategy with a rolling deployment. This provider version deletes
  the service and creates it again, which stops all its tasks.
remedy: Upgrade the provider and set `force_new_deployment = true`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/22408
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/11351
  - https://github.com/hashicorp/terraform-provider-aws/issues/20059
example: |
  # aws_ecs_service.main must be replaced
  -/+ resource "aws_ecs_service" "main" {
      + capacity_provider_strategy { # forces replacement
          + capacity_provider = "FARGATE_SPOT"
          + weight = 1
        }
    }
lookalike: |
  # aws_ecs_service.main must be replaced
  -/+ resource "aws_ecs_service" "main" {
      ~ name = "web" -> "site" # forces replacement
    }
