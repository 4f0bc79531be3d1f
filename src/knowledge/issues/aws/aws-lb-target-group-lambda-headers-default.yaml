id: aws-lb-target-group-lambda-headers-default
title: A Lambda setting on another kind of target group
types: [aws_lb_target_group, aws_alb_target_group]
match:
  - path: lambda_multi_value_headers_enabled
    before: { is: 'null' }
    after: false
class: server-default
explanation: >-
  AWS reports this attribute only for Lambda targets. Other groups lack it after an import or a provider upgrade, and
  the plan fills in its default.
remedy: Apply it once.
url: https://github.com/hashicorp/terraform-provider-aws/issues/7960
alsoReported:
  - https://github.com/GoogleCloudPlatform/terraformer/issues/131
example: |
  + lambda_multi_value_headers_enabled = false
lookalike: |
  ~ lambda_multi_value_headers_enabled = true -> false
