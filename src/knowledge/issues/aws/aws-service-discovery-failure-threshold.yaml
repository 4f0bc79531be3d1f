id: aws-service-discovery-failure-threshold
title: Cloud Map always uses a threshold of 1
types: [aws_service_discovery_service]
match:
  - path: health_check_custom_config.failure_threshold
    before: 1
class: server-default
explanation: >-
  AWS ignores `failure_threshold` and reports 1. Any other value replaces the service on every apply, and the new one
  has 1 again.
remedy: Set `failure_threshold = 1`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/35559
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/37955
example: |
  ~ health_check_custom_config {
      ~ failure_threshold = 1 -> 5 # forces replacement
    }
lookalike: |
  ~ name = "web" -> "api" # forces replacement
