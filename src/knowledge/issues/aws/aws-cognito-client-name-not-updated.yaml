id: aws-cognito-client-name-not-updated
title: The client's new name isn't sent
types: [aws_cognito_user_pool_client]
actions: [update]
match:
  - path: name
    change: changed
alerts: [silently-ignored]
fixed: 2.21.0
explanation: >-
  Early providers leave the name out of the update, so the same diff returns after each apply.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/7525
example: |
  ~ name = "web" -> "storefront"
lookalike: |
  ~ refresh_token_validity = 30 -> 7
