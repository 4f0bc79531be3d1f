id: aws-ecs-service-default-capacity-strategy
title: The service inherited the cluster's capacity strategy
types: [aws_ecs_service]
match:
  - path: capacity_provider_strategy
    change: removed
    where:
      - { at: /capacity_provider_strategy, after: { is: empty } }
explanation: >-
  A service with no launch type or strategy gets the cluster's default, and ECS reports it as the service's own. The
  provider plans to remove it on every run, and older versions replace the service to do so.
remedy: Repeat the cluster's strategy on the service, or add `capacity_provider_strategy` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/22823
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/29143
  - https://github.com/hashicorp/terraform-provider-aws/issues/44776
example: |
  # aws_ecs_service.main must be replaced
  -/+ resource "aws_ecs_service" "main" {
      - capacity_provider_strategy { # forces replacement
          - capacity_provider = "FARGATE" -> null
          - weight = 100 -> null
        }
    }
lookalike: |
  # aws_ecs_service.main must be replaced
  -/+ resource "aws_ecs_service" "main" {
      ~ name = "web" -> "site" # forces replacement
    }
