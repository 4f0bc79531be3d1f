id: aws-secretsmanager-rotation-days-to-schedule
title: The old interval may be sent with the new schedule
types: [aws_secretsmanager_secret_rotation]
actions: [update]
match:
  - path: rotation_rules.schedule_expression
    change: added
    where:
      - { at: automatically_after_days, before: { is: set } }
explanation: >-
  Some 5.x providers kept `automatically_after_days` when a schedule took its place. The apply then fails with "You
  cannot specify both rotation frequency and schedule expression".
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/33329
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/34295
example: |
  ~ rotation_rules {
      - automatically_after_days = 30 -> null
      + schedule_expression = "rate(10 days)"
    }
lookalike: |
  ~ rotation_rules {
      ~ automatically_after_days = 30 -> 10
    }
