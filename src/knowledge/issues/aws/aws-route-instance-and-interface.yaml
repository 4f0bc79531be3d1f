id: aws-route-instance-and-interface
title: EC2 reports both the interface and its instance
types: [aws_route_table, aws_default_route_table, aws_route]
match:
  - path: '**.instance_id'
    before: { matches: ^i- }
    after: { is: zero }
    where:
      - { at: network_interface_id, before: { is: set }, changed: false }
  - path: '**.network_interface_id'
    before: { matches: ^eni- }
    after: { is: zero }
    where:
      - { at: instance_id, before: { is: set }, changed: false }
class: server-default
explanation: >-
  A route to an instance or to its network interface is reported with both ids. The provider then plans to drop the one
  that the configuration left out, and the target stays the same.
remedy: Route by `network_interface_id`, in a separate `aws_route`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/2390
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/26
  - https://github.com/hashicorp/terraform-provider-aws/issues/27007
  - https://github.com/hashicorp/terraform/issues/4311
  - https://github.com/hashicorp/terraform/issues/4097
  - https://github.com/hashicorp/terraform/issues/24939
  - https://github.com/hashicorp/terraform/issues/2879
  - https://github.com/hashicorp/terraform/issues/31879
example:
  before: { route: [{ cidr_block: 0.0.0.0/0, instance_id: i-0aa1, network_interface_id: eni-0aa1 }] }
  after: { route: [{ cidr_block: 0.0.0.0/0, instance_id: '', network_interface_id: eni-0aa1 }] }
lookalike:
  before: { route: [{ cidr_block: 0.0.0.0/0, instance_id: i-0aa1, network_interface_id: eni-0aa1 }] }
  after: { route: [{ cidr_block: 0.0.0.0/0, instance_id: '', network_interface_id: eni-0bb2 }] }
