id: aws-secretsmanager-secret-replaced-under-same-name
title: A deleted secret keeps its name for the recovery window
types: [aws_secretsmanager_secret]
actions: [replace]
match:
  - where:
      - { at: name, changed: false, after: { matches: . } }
      - { at: region, changed: false, orHidden: true }
      - { at: recovery_window_in_days, before: { matches: '^[1-9]\d?$' } }
alerts: [apply-may-fail]
explanation: >-
  The old secret is only scheduled for deletion, so a new one with its name is refused in the same region. The apply
  stops with the old secret unreadable.
remedy: Give the new secret another name, or apply `recovery_window_in_days = 0` by itself first.
url: https://github.com/hashicorp/terraform-provider-aws/pull/5445
example: |
  # aws_secretsmanager_secret.main must be replaced
  -/+ resource "aws_secretsmanager_secret" "main" {
          name = "db"
          region = "us-east-1"
          recovery_window_in_days = 30
        ~ id = "db" -> (known after apply)
      }
lookalike: |
  # aws_secretsmanager_secret.main must be replaced
  -/+ resource "aws_secretsmanager_secret" "main" {
        ~ name = "db" -> "database" # forces replacement
          recovery_window_in_days = 30
      }
