id: aws-athena-workgroup-execution-role-returns
title: This role may come back in every plan
types: [aws_athena_workgroup]
actions: [update]
match:
  - path: configuration.execution_role
    before: { is: zero }
    after: { matches: '^arn:' }
explanation: >-
  The execution role is meant for Spark workgroups and those that use IAM Identity Center. On other workgroups it is
  reported to show as added again after each apply.
remedy: Remove `execution_role` if the workgroup is neither kind.
url: https://github.com/hashicorp/terraform-provider-aws/issues/42995
example: |
  ~ configuration {
      + execution_role = "arn:aws:iam::111122223333:role/athena"
    }
lookalike: |
  ~ configuration {
      ~ execution_role = "arn:aws:iam::111122223333:role/old" -> "arn:aws:iam::111122223333:role/athena"
    }
