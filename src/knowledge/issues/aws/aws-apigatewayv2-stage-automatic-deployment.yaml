id: aws-apigatewayv2-stage-automatic-deployment
title: API Gateway chose this deployment
types: [aws_apigatewayv2_stage]
match:
  - path: deployment_id
    before: { is: set }
    after: { is: zero }
    where:
      - { at: auto_deploy, changed: false, after: true }
class: server-default
explanation: >-
  With `auto_deploy` on, API Gateway points the stage at each new deployment itself. Older providers planned to clear
  the id on every run.
remedy: >-
  Upgrade the provider, or add `deployment_id` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/13633
example: |2
    auto_deploy = true
  - deployment_id = "x1y2z3" -> null
lookalike: |2
    auto_deploy = false
  - deployment_id = "x1y2z3" -> null
