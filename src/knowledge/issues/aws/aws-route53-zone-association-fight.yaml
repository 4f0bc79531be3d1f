id: aws-route53-zone-association-fight
title: The zone drops a VPC that was associated elsewhere
types: [aws_route53_zone]
actions: [update]
match:
  - path: vpc
    change: removed
    before: { is: set }
class: real
explanation: >-
  The zone owns its whole list of VPCs, including those that an `aws_route53_zone_association` or another account added.
  Applying really stops the zone's names from resolving in this VPC.
remedy: With separate associations, add `vpc` to the zone's `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/7946
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/14872
  - https://github.com/hashicorp/terraform-provider-aws/issues/33071
  - https://github.com/hashicorp/terraform-provider-aws/issues/44428
  - https://github.com/hashicorp/terraform-provider-aws/issues/9880
  - https://github.com/terraform-aws-modules/terraform-aws-route53/issues/126
example: |
  - vpc {
      - vpc_id = "vpc-0aa1" -> null
    }
lookalike: |
  + vpc {
      + vpc_id = "vpc-0aa1"
    }
