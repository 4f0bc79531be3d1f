id: aws-lambda-permission-account-principal
title: An account id and its root ARN
types: [aws_lambda_permission, aws_lambda_layer_version_permission]
match:
  - path: principal
    before: { matches: '^arn:[\w-]+:iam::(?<account>\d{12}):root$' }
    after: { matches: '^{{account}}$' }
  - path: principal
    before: { matches: '^\d{12}$' }
    after: { matches: '^arn:[\w-]+:iam::{{before}}:root$' }
class: cosmetic
explanation: >-
  AWS rewrites a bare account id as that account's root ARN, and the provider takes the two for different principals.
remedy: Write the form that the state holds.
url: https://github.com/hashicorp/terraform-provider-aws/issues/30722
alsoReported:
  - https://github.com/hashicorp/terraform/issues/27226
  - https://github.com/hashicorp/terraform-provider-aws/issues/786
example: |
  ~ principal = "arn:aws:iam::111122223333:root" -> "111122223333"
lookalike: |
  ~ principal = "arn:aws:iam::111122223333:root" -> "444455556666"
