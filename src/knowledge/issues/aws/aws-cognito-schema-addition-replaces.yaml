id: aws-cognito-schema-addition-replaces
title: A new attribute replaces the user pool
types: [aws_cognito_user_pool]
actions: [replace]
match:
  - path: schema
    change: added
explanation: >-
  Cognito can add a custom attribute to a running pool, but older providers make a new pool for it, which deletes every
  user.
remedy: Upgrade the provider before you add the attribute.
url: https://github.com/hashicorp/terraform-provider-aws/issues/3891
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/13180
  - https://github.com/hashicorp/terraform-provider-aws/issues/8826
example: |
  # aws_cognito_user_pool.main must be replaced
  -/+ resource "aws_cognito_user_pool" "main" {
      + schema { # forces replacement
          + name = "tenant"
        }
    }
lookalike: |
  # aws_cognito_user_pool.main must be replaced
  -/+ resource "aws_cognito_user_pool" "main" {
      ~ name = "one" -> "two" # forces replacement
    }
