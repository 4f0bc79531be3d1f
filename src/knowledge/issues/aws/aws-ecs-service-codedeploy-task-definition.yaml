id: aws-ecs-service-codedeploy-task-definition
title: CodeDeploy owns this service's task definition
types: [aws_ecs_service]
actions: [update]
match:
  - path: task_definition
    where:
      - { at: deployment_controller.type, before: CODE_DEPLOY, after: CODE_DEPLOY }
alerts: [apply-may-fail]
explanation: ECS refuses with "Unable to update task definition on services with a CODE_DEPLOY deployment controller".
remedy: Deploy through CodeDeploy, and add `task_definition` and `load_balancer` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/12703
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/27959
example: |
  ~ task_definition = "web:8" -> "web:9"
    deployment_controller {
        type = "CODE_DEPLOY"
    }
lookalike: |
  ~ task_definition = "web:8" -> "web:9"
    deployment_controller {
        type = "ECS"
    }
