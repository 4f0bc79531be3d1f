id: aws-api-gateway-deployment-replaced-in-use
title: A deployment can't be deleted while a stage uses it
types: [aws_api_gateway_deployment]
actions: [replace]
match:
  - path: triggers
  - path: stage_description
  - path: variables
explanation: >-
  If the old deployment is destroyed first, the apply fails with "Active stages pointing to this deployment must be
  moved or deleted".
remedy: Set `create_before_destroy = true` on the deployment, and manage stages with `aws_api_gateway_stage`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/19805
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/420
  - https://github.com/hashicorp/terraform/issues/22792
  - https://github.com/hashicorp/terraform/issues/25495
  - https://github.com/hashicorp/terraform/issues/30733
example: |
  ~ triggers = { # forces replacement
      ~ "api" = "1a2b" -> "3c4d"
    }
lookalike: |
  ~ description = "one" -> "two"
