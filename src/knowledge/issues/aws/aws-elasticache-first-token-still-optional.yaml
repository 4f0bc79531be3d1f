id: aws-elasticache-first-token-still-optional
title: A first auth token doesn't yet lock anyone out
types: [aws_elasticache_replication_group]
actions: [update]
match:
  - path: auth_token
    change: added
    where:
      - { at: auth_token_update_strategy, after: { not: SET }, orHidden: true }
explanation: >-
  With the `ROTATE` strategy ElastiCache accepts the new token alongside what it accepted before, which here is no
  password at all.
remedy: Once clients send the token, apply again with `auth_token_update_strategy = "SET"`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/33439
example: |
  + auth_token = (sensitive value)
    auth_token_update_strategy = "ROTATE"
lookalike: |
  ~ auth_token = (sensitive value)
    auth_token_update_strategy = "ROTATE"
