id: aws-iam-role-path-replaces
title: A new path makes a new role of the same name
types: [aws_iam_role]
actions: [replace]
match:
  - path: path
    change: changed
explanation: >-
  Attachments name the role, and the name stays, so they may be missing from this plan. The delete then fails with
  `DeleteConflict`, or the new role comes up without its policies.
remedy: Replace the attachments with the role, by `replace_triggered_by`, and plan again afterwards.
url: https://github.com/hashicorp/terraform-provider-aws/issues/3104
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/11112
example: |
  ~ path = "/" -> "/service/" # forces replacement
lookalike: |
  ~ max_session_duration = 3600 -> 7200
