id: aws-network-acl-rules-reprinted
title: One changed rule reprints the others
types: [aws_network_acl, aws_default_network_acl]
match:
  - path: '*gress.*cidr_block'
    before: { is: zero }
    after: { is: zero }
  - path: '*gress.icmp_*'
    before: { is: zero }
    after: { is: zero }
class: cosmetic
explanation: >-
  The provider stores unused members of a rule as `""` or 0 and plans them as null. When one rule changes, the rest are
  printed as removed and added although they stay as they are.
remedy: Use `aws_network_acl_rule` resources for a plan that shows only the rule you changed.
url: https://github.com/hashicorp/terraform-provider-aws/issues/10611
example:
  before: { egress: [{ rule_no: 100, cidr_block: 10.0.0.0/8, ipv6_cidr_block: '' }] }
  after: { egress: [{ rule_no: 100, cidr_block: 10.0.0.0/8, ipv6_cidr_block: null }] }
lookalike:
  before: { egress: [{ rule_no: 100, cidr_block: 10.0.0.0/8 }] }
  after: { egress: [{ rule_no: 100, cidr_block: 0.0.0.0/0 }] }
