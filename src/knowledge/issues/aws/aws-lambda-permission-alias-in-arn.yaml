id: aws-lambda-permission-alias-in-arn
title: Lambda splits an alias ARN into function and qualifier
types: [aws_lambda_permission]
match:
  - path: function_name
    before: { matches: . }
    after: { matches: '(^|:){{before}}:(?<alias>[\w-]+)$' }
    where:
      - { at: qualifier, before: { matches: '^{{alias}}$' }, after: { is: zero } }
  - path: qualifier
    change: removed
    where:
      - { at: function_name, after: { matches: ':function:[\w-]+:{{before}}$' } }
class: cosmetic
explanation: >-
  The permission is read back with the alias in `qualifier`. A configuration that gives the alias's ARN as
  `function_name` means the same, and is replaced on every apply.
remedy: Give the function's name in `function_name` and the alias in `qualifier`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/889
example: |
  ~ function_name = "arn:aws:lambda:eu-west-1:111122223333:function:api" -> "arn:aws:lambda:eu-west-1:111122223333:function:api:live" # forces replacement
  - qualifier = "live" -> null # forces replacement
lookalike: |
  ~ function_name = "arn:aws:lambda:eu-west-1:111122223333:function:api" -> "arn:aws:lambda:eu-west-1:111122223333:function:api:next" # forces replacement
  - qualifier = "live" -> null # forces replacement
