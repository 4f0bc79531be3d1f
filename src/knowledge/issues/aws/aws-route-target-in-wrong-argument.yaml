id: aws-route-target-in-wrong-argument
title: The same target, under another argument
types: [aws_route_table, aws_default_route_table, aws_route]
match:
  - path: '**.gateway_id'
    before: { is: zero }
    after: { matches: ^nat- }
    where:
      - { at: nat_gateway_id, before: { matches: '^{{after}}$' } }
  - path: '**.nat_gateway_id'
    before: { matches: ^nat- }
    after: { is: zero }
    where:
      - { at: gateway_id, after: { matches: '^{{before}}$' } }
  - path: '**.gateway_id'
    before: { is: zero }
    after: { matches: ^tgw- }
    where:
      - { at: transit_gateway_id, before: { matches: '^{{after}}$' } }
  - path: '**.transit_gateway_id'
    before: { matches: ^tgw- }
    after: { is: zero }
    where:
      - { at: gateway_id, after: { matches: '^{{before}}$' } }
  - path: '**.gateway_id'
    before: { is: zero }
    after: { matches: ^pcx- }
    where:
      - { at: vpc_peering_connection_id, before: { matches: '^{{after}}$' } }
  - path: '**.vpc_peering_connection_id'
    before: { matches: ^pcx- }
    after: { is: zero }
    where:
      - { at: gateway_id, after: { matches: '^{{before}}$' } }
  - path: '**.gateway_id'
    before: { is: zero }
    after: { matches: ^eigw- }
    where:
      - { at: egress_only_gateway_id, before: { matches: '^{{after}}$' } }
  - path: '**.egress_only_gateway_id'
    before: { matches: ^eigw- }
    after: { is: zero }
    where:
      - { at: gateway_id, after: { matches: '^{{before}}$' } }
  - path: '**.nat_gateway_id'
    before: { is: zero }
    after: { matches: ^(igw|vgw)- }
    where:
      - { at: gateway_id, before: { matches: '^{{after}}$' } }
  - path: '**.gateway_id'
    before: { matches: ^(igw|vgw)- }
    after: { is: zero }
    where:
      - { at: nat_gateway_id, after: { matches: '^{{before}}$' } }
class: cosmetic
explanation: >-
  EC2 accepts a gateway's id in the argument meant for another kind of gateway, and reports it under the right one. The
  route keeps its target, and the diff returns on every plan.
remedy: Put the id in the argument for its kind, such as `nat_gateway_id` for `nat-…`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/19373
alsoReported:
  - https://github.com/hashicorp/terraform/issues/12616
  - https://github.com/hashicorp/terraform/issues/8873
  - https://github.com/hashicorp/terraform-provider-aws/issues/1239
  - https://github.com/hashicorp/terraform/issues/7431
  - https://github.com/hashicorp/terraform/issues/17696
  - https://github.com/hashicorp/terraform/issues/9165
example:
  before: { route: [{ cidr_block: 0.0.0.0/0, gateway_id: '', nat_gateway_id: nat-0aa1 }] }
  after: { route: [{ cidr_block: 0.0.0.0/0, gateway_id: nat-0aa1, nat_gateway_id: '' }] }
lookalike:
  before: { route: [{ cidr_block: 0.0.0.0/0, gateway_id: '', nat_gateway_id: nat-0aa1 }] }
  after: { route: [{ cidr_block: 0.0.0.0/0, gateway_id: nat-0bb2, nat_gateway_id: '' }] }
