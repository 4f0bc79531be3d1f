id: aws-iam-group-membership-exclusive
title: This resource owns all of the group's members
types: [aws_iam_group_membership]
actions: [update]
match:
  - path: users
    change: removed
explanation: >-
  It removes every user that it doesn't list, including those added by a second membership resource for the same group.
  Two of them take turns on each apply.
remedy: Keep one for each group, or use `aws_iam_user_group_membership`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/2881
alsoReported:
  - https://github.com/hashicorp/terraform/issues/5778
  - https://github.com/hashicorp/terraform/issues/17307
  - https://github.com/hashicorp/terraform/issues/4578
example: |
  ~ users = [
      - "ana",
        "bo",
    ]
lookalike: |
  ~ users = [
      + "ana",
        "bo",
    ]
