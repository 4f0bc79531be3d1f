id: aws-eks-addon-role-removed
title: Removing an add-on's role has been seen to fail
types: [aws_eks_addon]
actions: [update]
match:
  - path: service_account_role_arn
    change: removed
explanation: >-
  The provider sends an empty role ARN, which was rejected with "minimum field size of 1". If it goes through, the
  add-on loses that role's permissions.
remedy: If the apply fails, recreate the add-on with `-replace` and `preserve = true`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/30645
example: |
  - service_account_role_arn = "arn:aws:iam::111122223333:role/cni" -> null
lookalike: |
  ~ service_account_role_arn = "arn:aws:iam::111122223333:role/cni" -> "arn:aws:iam::111122223333:role/cni-2"
