id: aws-ssm-parameter-intelligent-tiering
title: Intelligent-Tiering is reported as the tier it chose
types: [aws_ssm_parameter]
match:
  - path: tier
    before: [Standard, Advanced]
    after: Intelligent-Tiering
class: server-default
explanation: >-
  `Intelligent-Tiering` is a way of choosing a tier at each write, not a tier. SSM reports the result, and the parameter
  stays in that tier for the same value.
remedy: Upgrade the provider, or write the tier itself.
url: https://github.com/hashicorp/terraform-provider-aws/issues/18521
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/11800
example: |
  ~ tier = "Standard" -> "Intelligent-Tiering"
lookalike: |
  ~ tier = "Standard" -> "Advanced"
