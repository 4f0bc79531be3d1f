id: aws-default-network-acl-subnets
title: Subnets with no other ACL stay in the default one
types: [aws_default_network_acl]
actions: [update]
match:
  - path: subnet_ids
    change: removed
class: server-default
assumption: No other network ACL takes these subnets in this apply.
explanation: >-
  Every subnet needs an ACL, so one that is removed from the VPC's default ACL falls back to that same ACL. The apply
  changes nothing and the diff returns.
remedy: List the subnets in `subnet_ids`, or add it to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/346
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-vpc/issues/529
  - https://github.com/hashicorp/terraform/issues/9824
example: |
  ~ subnet_ids = [
      - "subnet-0aa1",
    ]
lookalike: |
  ~ subnet_ids = [
      + "subnet-0aa1",
    ]
