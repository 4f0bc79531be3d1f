id: aws-cognito-empty-lambda-config
title: A `lambda_config` with no function returns on every plan
types: [aws_cognito_user_pool]
actions: [update]
match:
  - path: lambda_config
    change: added
    after: { only: {} }
  - path: lambda_config
    change: added
    after: { has: { custom_email_sender: { some: { has: { lambda_version: { is: unknown } } } } } }
explanation: >-
  Cognito reports nothing for a block whose functions are all null. Some provider versions then plan it again with
  unknown custom senders that nobody configured.
remedy: >-
  Make the block `dynamic`, so that it is left out when it names no function.
url: https://github.com/hashicorp/terraform-provider-aws/issues/19942
alsoReported:
  - https://github.com/lgallard/terraform-aws-cognito-user-pool/issues/82
example: |
  + lambda_config {
      + custom_email_sender {
          + lambda_arn = (known after apply)
          + lambda_version = (known after apply)
        }
    }
lookalike: |
  + lambda_config {
      + pre_sign_up = "arn:aws:lambda:eu-west-1:111122223333:function:check"
    }
