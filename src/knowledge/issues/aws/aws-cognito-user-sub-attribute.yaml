id: aws-cognito-user-sub-attribute
title: Cognito assigns `sub`
types: [aws_cognito_user]
match:
  - path: attributes.sub
    change: removed
class: server-default
explanation: >-
  Every user gets a `sub` from Cognito, which can't be set or removed. The plan shows it leaving because the
  configuration doesn't list it.
remedy: Nothing is needed for this line. A user who is replaced gets a new `sub`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/34290
example: |
  ~ attributes = {
      - "sub" = "1a2b" -> null
        # (2 unchanged elements hidden)
    }
lookalike: |
  ~ attributes = {
      - "locale" = "1a2b" -> null
        # (2 unchanged elements hidden)
    }
