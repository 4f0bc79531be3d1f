id: aws-vpc-endpoint-policy-layout
title: The same endpoint policy, written differently
types: [aws_vpc_endpoint]
match:
  - path: policy
    same: document
explanation: >-
  EC2 returns an endpoint policy in its own layout, and old provider versions compared the text.
remedy: >-
  Upgrade the provider, or build the policy with `jsonencode`.
url: https://github.com/hashicorp/terraform-provider-aws/pull/7645
alsoReported:
  - https://github.com/hashicorp/terraform/issues/3519
example: |
  ~ policy = "{\"Statement\":[{\"Action\":\"*\"}]}" -> "{ \"Statement\": [ { \"Action\": \"*\" } ] }"
lookalike: |
  ~ policy = "{\"Statement\":[{\"Action\":\"s3:GetObject\"}]}" -> "{ \"Statement\": [ { \"Action\": \"*\" } ] }"
