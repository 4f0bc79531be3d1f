id: aws-iam-login-profile-reset-done
title: The user has changed their password
types: [aws_iam_user_login_profile]
actions: [replace]
match:
  - path: password_reset_required
    before: false
    after: true
class: real
explanation: >-
  IAM clears this flag once the user sets their own password. The provider takes that for drift and replaces the
  profile, which really locks the user out with a new generated password.
remedy: Add `password_reset_required` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/23567
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-iam/issues/244
  - https://github.com/terraform-aws-modules/terraform-aws-iam/pull/271
  - https://github.com/hashicorp/terraform-provider-aws/issues/36654
example: |
  # aws_iam_user_login_profile.main must be replaced
  -/+ resource "aws_iam_user_login_profile" "main" {
      ~ password_reset_required = false -> true # forces replacement
    }
lookalike: |
  # aws_iam_user_login_profile.main must be replaced
  -/+ resource "aws_iam_user_login_profile" "main" {
      ~ user = "ana" -> "ben" # forces replacement
    }
