id: aws-elasticache-auth-token-strategy-default
title: The new default strategy sends the auth token again
types: [aws_elasticache_replication_group]
actions: [update]
match:
  - path: auth_token_update_strategy
    before: { is: zero }
    after: ROTATE
    where:
      - { at: auth_token, changed: false, orHidden: true }
class: real
introduced: 5.27.0
explanation: >-
  This looks like a new default, but applying it can make the provider send the configured token as a rotation. That
  revives a token which was changed outside Terraform, and fails on a group that uses user groups.
remedy: Check that `auth_token` is the live token, or add `auth_token_update_strategy` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/34609
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/42372
  - https://github.com/hashicorp/terraform-provider-aws/issues/34496
example: |
  + auth_token_update_strategy = "ROTATE"
    # (30 unchanged attributes hidden)
lookalike: |
  + auth_token_update_strategy = "SET"
    # (30 unchanged attributes hidden)
