id: aws-s3-access-point-vpc-in-place
title: An access point can't move to another VPC
types: [aws_s3_access_point]
actions: [update]
match:
  - path: vpc_configuration.vpc_id
    change: changed
    after: { not: { is: unknown } }
class: replacement
alerts: [silently-ignored]
explanation: >-
  An access point's VPC is fixed at creation. A provider that plans this in place reports success and leaves the old VPC
  in force.
remedy: Replace the access point, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/18132
example: |
  ~ vpc_configuration {
      ~ vpc_id = "vpc-0aa1" -> "vpc-0bb2"
    }
lookalike: |
  ~ public_access_block_configuration {
      ~ block_public_acls = false -> true
    }
