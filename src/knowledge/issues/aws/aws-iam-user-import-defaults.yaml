id: aws-iam-user-import-defaults
title: Import leaves `force_destroy` unset
types: [aws_iam_user]
match:
  - path: force_destroy
    before: { is: 'null' }
    after: false
explanation: >-
  This argument only tells the provider how to delete the user, so import can't read it.
remedy: >-
  Apply once.
url: https://github.com/hashicorp/terraform-provider-aws/issues/7859
example: |
  + force_destroy = false
lookalike: |
  ~ force_destroy = false -> true
