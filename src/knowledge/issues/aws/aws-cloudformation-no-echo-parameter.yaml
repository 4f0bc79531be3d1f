id: aws-cloudformation-no-echo-parameter
title: CloudFormation hides this parameter's value
types: [aws_cloudformation_stack, aws_cloudformation_stack_set, aws_cloudformation_stack_set_instance]
match:
  - path: parameters.*
    before: '****'
explanation: >-
  A `NoEcho` parameter is read back as four asterisks, so it differs on every plan and a real change looks the same.
remedy: >-
  Pass the secret as a dynamic reference. Don't use `ignore_changes`: the next update would send the asterisks as the
  value.
url: https://github.com/hashicorp/terraform-provider-aws/issues/29405
alsoReported:
  - https://github.com/buildkite/elastic-ci-stack-for-aws/issues/422
example: |
  ~ parameters = {
      ~ "Licence" = "****" -> "example"
    }
lookalike: |
  ~ parameters = {
      ~ "Licence" = "trial" -> "example"
    }
