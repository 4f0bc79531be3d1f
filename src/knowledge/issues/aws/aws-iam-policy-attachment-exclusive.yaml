id: aws-iam-policy-attachment-exclusive
title: This detaches the policy from others in the account
types: [aws_iam_policy_attachment]
actions: [update, delete]
match:
  - path: roles
    change: removed
    before: { is: set }
  - path: users
    change: removed
    before: { is: set }
  - path: groups
    change: removed
    before: { is: set }
class: real
explanation: >-
  `aws_iam_policy_attachment` owns every attachment of its policy in the whole account. Roles, users and groups that got
  the policy from elsewhere really lose it.
remedy: >-
  Use `aws_iam_role_policy_attachment` and its siblings, and drop this resource with a `removed` block, since destroying
  it detaches everyone.
url: https://github.com/hashicorp/terraform-provider-aws/issues/133
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/94
  - https://github.com/hashicorp/terraform-provider-aws/issues/10459
  - https://github.com/hashicorp/terraform/issues/26553
  - https://github.com/hashicorp/terraform/issues/6045
  - https://github.com/hashicorp/terraform/issues/5483
  - https://github.com/hashicorp/terraform/issues/4165
  - https://github.com/hashicorp/terraform/issues/10592
example: |
  ~ roles = [
      - "batch",
        "web",
    ]
lookalike: |
  ~ roles = [
      + "batch",
        "web",
    ]
