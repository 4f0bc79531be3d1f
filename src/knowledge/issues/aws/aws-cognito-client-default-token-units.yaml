id: aws-cognito-client-default-token-units
title: Hours are the default unit
types: [aws_cognito_user_pool_client, aws_cognito_managed_user_pool_client]
match:
  - path: token_validity_units.access_token
    change: added
    after: hours
  - path: token_validity_units.id_token
    change: added
    after: hours
  - path: token_validity_units.refresh_token
    change: added
    after: days
class: server-default
explanation: >-
  Cognito leaves out a unit that was never set, and counts in hours, or days for refresh tokens. After an import the
  provider plans to write those defaults.
remedy: Apply once, or write all three units.
url: https://github.com/hashicorp/terraform-provider-aws/issues/35858
example: |
  ~ token_validity_units {
      + access_token = "hours"
      + id_token = "hours"
        # (1 unchanged attribute hidden)
    }
lookalike: |
  ~ token_validity_units {
      ~ access_token = "minutes" -> "hours"
      + id_token = "hours"
        # (1 unchanged attribute hidden)
    }
