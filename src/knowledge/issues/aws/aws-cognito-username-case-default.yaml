id: aws-cognito-username-case-default
title: Usernames are case-sensitive by default
types: [aws_cognito_user_pool]
match:
  - path: username_configuration
    change: removed
    before: { only: { case_sensitive: true } }
  - path: username_configuration
    change: added
    after: { only: { case_sensitive: true } }
class: server-default
explanation: >-
  Cognito began to report this default in some regions and not in others. A pool with no block and one with
  `case_sensitive = true` behave alike, but the difference replaces the pool and deletes its users.
remedy: Upgrade the provider, or add `username_configuration` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/35401
example: |
  # aws_cognito_user_pool.main must be replaced
  -/+ resource "aws_cognito_user_pool" "main" {
      - username_configuration { # forces replacement
          - case_sensitive = true -> null
        }
    }
lookalike: |
  # aws_cognito_user_pool.main must be replaced
  -/+ resource "aws_cognito_user_pool" "main" {
      - username_configuration { # forces replacement
          - case_sensitive = false -> null
        }
    }
