id: aws-ecs-service-cluster-form
title: The same cluster or role, by name and by ARN
types: [aws_ecs_service]
match:
  - path: cluster
    same: short-name
  - path: iam_role
    same: short-name
explanation: >-
  Import records the cluster as an ARN and the role as a name. If the configuration has the other form, the provider
  plans to replace a service that stays in the same cluster.
remedy: >-
  Write the form that the state has.
url: https://github.com/hashicorp/terraform-provider-aws/issues/14428
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/41994
  - https://github.com/hashicorp/terraform-provider-aws/issues/6694
  - https://github.com/hashicorp/terraform-provider-aws/issues/6695
  - https://github.com/hashicorp/terraform-provider-aws/issues/4653
  - https://github.com/hashicorp/terraform/issues/3361
example: |2
    # aws_ecs_service.main must be replaced
  -/+ resource "aws_ecs_service" "main" {
        ~ cluster = "arn:aws:ecs:eu-west-1:111122223333:cluster/web" -> "web" # forces replacement
      }
lookalike: |2
    # aws_ecs_service.main must be replaced
  -/+ resource "aws_ecs_service" "main" {
        ~ cluster = "arn:aws:ecs:eu-west-1:111122223333:cluster/web" -> "jobs" # forces replacement
      }
