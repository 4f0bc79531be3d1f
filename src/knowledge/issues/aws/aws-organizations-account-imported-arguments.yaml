id: aws-organizations-account-imported-arguments
title: Import can't read this creation-time argument
types: [aws_organizations_account]
match:
  - path: role_name
    before: { is: zero }
    after: { is: set }
  - path: iam_user_access_to_billing
    before: { is: zero }
    after: { is: set }
explanation: >-
  Organizations uses these arguments only when it creates an account and never reports them. After an import they look
  new, and the plan can't show whether the account was made with them. The replacement would remove the account from the
  organization.
remedy: Add `role_name` and `iam_user_access_to_billing` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/8947
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/12959
  - https://github.com/hashicorp/terraform-provider-aws/issues/35661
example: |
  # aws_organizations_account.main must be replaced
  -/+ resource "aws_organizations_account" "main" {
      + role_name = "OrganizationAccountAccessRole" # forces replacement
    }
lookalike: |
  # aws_organizations_account.main must be replaced
  -/+ resource "aws_organizations_account" "main" {
      ~ role_name = "Admin" -> "OrganizationAccountAccessRole" # forces replacement
    }
