id: aws-backup-selection-empty-condition
title: AWS Backup returns an empty condition
types: [aws_backup_selection]
match:
  - path: condition
    change: removed
    before: { only: {} }
class: cosmetic
introduced: 3.72.0
explanation: >-
  A selection with no conditions is read back with an empty block. It selects the same resources, but its removal forces
  a replacement on every apply.
remedy: Upgrade the provider, or write `condition {}` and `not_resources = []`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/22595
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/22882
  - https://github.com/lgallard/terraform-aws-backup/issues/48
  - https://github.com/aws-ia/terraform-aws-control_tower_account_factory/issues/37
example: |
  - condition { # forces replacement
    }
lookalike: |
  - condition { # forces replacement
      - string_equals {
          - key = "aws:ResourceTag/Stage" -> null
          - value = "live" -> null
        }
    }
