id: aws-subnet-ipv6-block-in-use
title: The IPv6 block can't be removed while addresses are assigned from it
types: [aws_subnet]
actions: [update]
match:
  - path: ipv6_cidr_block
    change: changed
    after: { not: { is: unknown } }
    where:
      - { at: assign_ipv6_address_on_creation, before: true, after: true }
class: replacement
alerts: [apply-may-fail]
explanation: >-
  The provider swaps the block by disassociating the old one. EC2 refuses with `InvalidCidrBlock.InUse` while
  `assign_ipv6_address_on_creation` is on.
remedy: Turn that off in an earlier apply, or use `-replace`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/46017
example: |2
    assign_ipv6_address_on_creation = true
  ~ ipv6_cidr_block = "2001:db8:0:1::/64" -> "2001:db8:0:2::/64"
lookalike: |2
    assign_ipv6_address_on_creation = false
  ~ ipv6_cidr_block = "2001:db8:0:1::/64" -> "2001:db8:0:2::/64"
