id: aws-vpc-ipv6-netmask-read-back
title: The provider reads back a netmask that nobody wrote
types: [aws_vpc]
actions: [update]
match:
  - path: ipv6_netmask_length
    before: { is: set }
    after: { is: zero }
    where:
      - { at: ipv6_ipam_pool_id, changed: false, orHidden: true }
      - { at: ipv6_cidr_block, changed: false, orHidden: true }
explanation: >-
  For an IPv6 range from an IPAM pool, the provider records the range's length even where the configuration doesn't
  give it. The plan then removes it on every run.
remedy: >-
  Add `ipv6_netmask_length` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/pull/45845
example: |
  - ipv6_netmask_length = 56 -> null
lookalike: |
  ~ ipv6_netmask_length = 56 -> 52
