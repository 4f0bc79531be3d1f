id: aws-ssm-parameter-value-to-insecure-value
title: The first insecure value may not be written
types: [aws_ssm_parameter]
actions: [update]
match:
  - path: insecure_value
    before: { is: zero }
    after: { matches: . }
explanation: >-
  When a parameter moves from `value` to `insecure_value`, the apply can succeed and leave the old content in place.
remedy: Read the parameter after the apply, or apply with `-replace`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/30350
example: |
  + insecure_value = "blue"
lookalike: |
  ~ insecure_value = "green" -> "blue"
