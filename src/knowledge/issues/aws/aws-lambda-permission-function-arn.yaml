id: aws-lambda-permission-function-arn
title: The function, by ARN and by name
types:
  [
    aws_lambda_permission,
    aws_lambda_event_source_mapping,
    aws_lambda_alias,
    aws_lambda_function_event_invoke_config,
    aws_lambda_function_url,
  ]
match:
  - path: function_name
    before: { matches: '^arn:[\w-]+:lambda:[^:]*:\d+:function:(?<name>[\w-]+)$' }
    after: { matches: '^{{name}}$' }
  - path: function_name
    before: { matches: '^[\w-]+$' }
    after: { matches: '^arn:[\w-]+:lambda:[^:]*:\d+:function:{{before}}$' }
class: cosmetic
explanation: >-
  Lambda takes a function's name or its ARN, and import records one of them whichever the configuration uses. Both name
  the same function.
remedy: Write the form that the state holds, or apply once if a short gap is acceptable.
url: https://github.com/hashicorp/terraform-provider-aws/issues/14661
example: |
  ~ function_name = "arn:aws:lambda:eu-west-1:111122223333:function:resize" -> "resize"
lookalike: |
  ~ function_name = "arn:aws:lambda:eu-west-1:111122223333:function:resize" -> "notify"
