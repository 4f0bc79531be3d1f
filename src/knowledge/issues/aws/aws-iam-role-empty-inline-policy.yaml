id: aws-iam-role-empty-inline-policy
title: An empty `inline_policy` block is planned on every run
types: [aws_iam_role]
match:
  - path: inline_policy
    change: added
    after: { only: { name: { is: zero } } }
  - path: inline_policy
    change: removed
    before: { only: { name: { is: zero } } }
class: cosmetic
explanation: >-
  An empty block stands for "no inline policies", and affected providers don't record it the way they plan it. It
  creates no policy.
remedy: Upgrade the provider, or use `aws_iam_role_policies_exclusive`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/23336
example: |
  + inline_policy {}
lookalike: |
  + inline_policy {
      + name = "read"
    }
