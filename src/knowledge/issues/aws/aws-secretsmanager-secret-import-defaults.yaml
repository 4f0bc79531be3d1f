id: aws-secretsmanager-secret-import-defaults
title: Import leaves Terraform's own settings unset
types: [aws_secretsmanager_secret]
match:
  - path: recovery_window_in_days
    before: { is: 'null' }
    after: 30
  - path: force_overwrite_replica_secret
    before: { is: 'null' }
    after: false
class: server-default
explanation: >-
  These arguments only steer what the provider does on delete and on replication, so import can't read them. The next
  plan fills in the defaults, and the secret doesn't change.
remedy: Apply once.
url: https://github.com/hashicorp/terraform-provider-aws/issues/42139
example: |
  + recovery_window_in_days = 30
lookalike: |
  ~ description = "One" -> "Two"
