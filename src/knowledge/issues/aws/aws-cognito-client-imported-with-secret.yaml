id: aws-cognito-client-imported-with-secret
title: An imported client may have its secret already
types: [aws_cognito_user_pool_client]
actions: [replace]
match:
  - path: generate_secret
    before: { is: 'null' }
    after: true
explanation: >-
  Cognito doesn't report this argument, so an imported client has none even if it has a secret. The replacement gives
  the client a new id and a new secret.
remedy: If the client has a secret, add `generate_secret` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/20298
example: |
  + generate_secret = true # forces replacement
lookalike: |
  ~ generate_secret = false -> true # forces replacement
