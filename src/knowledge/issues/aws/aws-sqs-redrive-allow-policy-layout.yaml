id: aws-sqs-redrive-allow-policy-layout
title: SQS returns the policy without its spaces
types: [aws_sqs_queue_redrive_allow_policy, aws_sqs_queue]
match:
  - path: redrive_allow_policy
    same: document
class: cosmetic
explanation: >-
  The state holds compact JSON, and some provider versions compare it with the text as written.
remedy: >-
  Build the policy with `jsonencode()`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/40119
example: |
  ~ redrive_allow_policy = "{\"redrivePermission\":\"denyAll\"}" -> "{\"redrivePermission\": \"denyAll\"}"
lookalike: |
  ~ redrive_allow_policy = "{\"redrivePermission\":\"denyAll\"}" -> "{\"redrivePermission\": \"allowAll\"}"
