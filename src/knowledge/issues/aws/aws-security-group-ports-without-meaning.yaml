id: aws-security-group-ports-without-meaning
title: This protocol has no ports
types: [aws_security_group, aws_default_security_group]
match:
  - path: '*gress.to_port'
    before: 0
    after: [-1, 65535]
    where:
      - { at: protocol, before: { matches: ^(-1|all|4|47|50|51)$ }, changed: false }
  - path: '*gress.from_port'
    before: 0
    after: -1
    where:
      - { at: protocol, before: { matches: ^(-1|all|4|47|50|51)$ }, changed: false }
class: cosmetic
explanation: >-
  EC2 keeps a port range only for TCP, UDP and ICMP. For any other protocol it allows everything and reports no ports,
  so the configured range is planned again each time.
remedy: Write `from_port = 0` and `to_port = 0`.
url: https://github.com/hashicorp/terraform/issues/7680
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/377
  - https://github.com/hashicorp/terraform/issues/10143
  - https://github.com/hashicorp/terraform/issues/1729
example:
  before: { ingress: [{ protocol: '50', from_port: 0, to_port: 0, cidr_blocks: [10.0.0.0/8] }] }
  after: { ingress: [{ protocol: '50', from_port: 0, to_port: 65535, cidr_blocks: [10.0.0.0/8] }] }
lookalike:
  before: { ingress: [{ protocol: tcp, from_port: 0, to_port: 0, cidr_blocks: [10.0.0.0/8] }] }
  after: { ingress: [{ protocol: tcp, from_port: 0, to_port: 65535, cidr_blocks: [10.0.0.0/8] }] }
