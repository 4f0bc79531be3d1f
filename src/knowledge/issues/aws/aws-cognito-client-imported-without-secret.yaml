id: aws-cognito-client-imported-without-secret
title: Import leaves generate_secret unset
types: [aws_cognito_user_pool_client]
match:
  - path: generate_secret
    before: { is: 'null' }
    after: false
    where:
      - { at: client_secret, before: { is: zero }, orHidden: true }
class: server-default
assumption: The client has no secret.
explanation: >-
  Cognito doesn't report this argument, so an imported client has none. Writing `false` then replaces the client, and
  the new one has another id.
remedy: Remove `generate_secret = false`, or add it to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/20298
example: |
  + generate_secret = false # forces replacement
lookalike: |
  ~ generate_secret = true -> false # forces replacement
