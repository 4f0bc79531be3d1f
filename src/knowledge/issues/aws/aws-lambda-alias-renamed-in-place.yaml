id: aws-lambda-alias-renamed-in-place
title: A Lambda alias can't be renamed
types: [aws_lambda_alias]
actions: [update]
match:
  - path: name
    change: changed
class: replacement
alerts: [apply-may-fail]
fixed: 1.14.1
warnIfVersionUnknown: true
explanation: >-
  An alias is known by its name. Early providers plan a new name as an update, which fails.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/3192
example: |
  ~ name = "build-119" -> "build-120"
lookalike: |
  ~ function_version = "3" -> "4"
