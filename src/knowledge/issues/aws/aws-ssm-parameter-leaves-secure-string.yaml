id: aws-ssm-parameter-leaves-secure-string
title: The old KMS key is sent with the plain type
types: [aws_ssm_parameter]
actions: [update]
match:
  - path: type
    before: SecureString
    after: [String, StringList]
alerts: [apply-may-fail]
fixed: 2.47.0
explanation: >-
  The value will be stored unencrypted. Older providers also send the key that is still in the state, which Parameter
  Store accepts only for a `SecureString`.
remedy: Check that the value is no secret. On an older provider, apply with `-replace`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/9843
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/11490
example: |
  ~ type = "SecureString" -> "String"
lookalike: |
  ~ type = "String" -> "SecureString"
