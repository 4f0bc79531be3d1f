id: aws-cognito-temporary-password-default
title: Temporary passwords last 7 days by default
types: [aws_cognito_user_pool]
match:
  - path: password_policy.temporary_password_validity_days
    before: 7
    after: { is: zero }
class: server-default
explanation: >-
  Cognito uses 7 days when the policy gives no value, and the provider plans to remove it on every run.
remedy: >-
  Write `temporary_password_validity_days = 7`.
url: https://github.com/ustaxcourt/ef-cms/issues/370
example: |
  ~ password_policy {
      - temporary_password_validity_days = 7 -> null
    }
lookalike: |
  ~ password_policy {
      - temporary_password_validity_days = 1 -> null
    }
