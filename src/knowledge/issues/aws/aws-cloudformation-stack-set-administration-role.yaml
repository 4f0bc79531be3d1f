id: aws-cloudformation-stack-set-administration-role
title: CloudFormation fills in the administration role
types: [aws_cloudformation_stack_set]
match:
  - path: administration_role_arn
    before:
      { matches: /(AWSServiceRoleForCloudFormationStackSetsOrgAdmin|AWSCloudFormationStackSetAdministrationRole)$ }
    after: { is: zero }
class: server-default
explanation: >-
  A stack set that names no administration role gets the standard one, and the provider plans to remove it on every run.
remedy: Upgrade the provider, or add `administration_role_arn` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/23464
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/27125
example: |
  - administration_role_arn = "arn:aws:iam::111122223333:role/AWSCloudFormationStackSetAdministrationRole" -> null
lookalike: |
  - administration_role_arn = "arn:aws:iam::111122223333:role/Deployer" -> null
