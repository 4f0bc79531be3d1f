id: aws-ssm-parameter-data-type-in-place
title: A parameter's data type is fixed
types: [aws_ssm_parameter]
actions: [update]
match:
  - path: data_type
    before: { matches: . }
    after: { matches: . }
class: replacement
alerts: [apply-may-fail]
explanation: >-
  Parameter Store refuses to overwrite a parameter with another data type. Newer providers plan a replacement for it.
remedy: Upgrade the provider, or apply with `-replace`. The parameter's history is lost.
url: https://github.com/hashicorp/terraform-provider-aws/issues/35959
example: |
  ~ data_type = "text" -> "aws:ec2:image"
lookalike: |
  ~ description = "Image" -> "Base image"
