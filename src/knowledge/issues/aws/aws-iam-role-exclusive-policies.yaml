id: aws-iam-role-exclusive-policies
title: The role removes policies that were attached elsewhere
types: [aws_iam_role]
actions: [update]
match:
  - path: managed_policy_arns
    change: removed
    before: { is: set }
  - path: inline_policy
    change: removed
    before: { has: { name: { is: set } } }
explanation: >-
  With `managed_policy_arns` or `inline_policy` set, the role owns that whole list. A policy from a separate attachment
  or `aws_iam_role_policy` is really removed, and added again by the next apply.
remedy: Manage the role's policies in one place only.
url: https://github.com/hashicorp/terraform-provider-aws/issues/27067
example: |
  ~ managed_policy_arns = [
      - "arn:aws:iam::aws:policy/ReadOnlyAccess",
    ]
lookalike: |
  ~ managed_policy_arns = [
      + "arn:aws:iam::aws:policy/ReadOnlyAccess",
    ]
