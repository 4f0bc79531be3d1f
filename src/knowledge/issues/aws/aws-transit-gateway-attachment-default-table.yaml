id: aws-transit-gateway-attachment-default-table
title: The default route table flags don't settle
types: [aws_ec2_transit_gateway_vpc_attachment, aws_ec2_transit_gateway_vpc_attachment_accepter]
actions: [update]
match:
  - path: transit_gateway_default_route_table_*
    before: [true, false]
    after: [true, false]
explanation: >-
  On a gateway shared from another account the provider can't read these flags and assumes `true`. In the owner's
  account it works them out from the default route table, so applying `false` really removes an association or
  propagation that a separate resource made.
remedy: >-
  Leave the flags out, or add them to `ignore_changes`, when the gateway is shared or separate resources manage its
  route tables.
url: https://github.com/hashicorp/terraform-provider-aws/issues/8383
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/42025
  - https://github.com/hashicorp/terraform-provider-aws/issues/25539
  - https://github.com/hashicorp/terraform-provider-aws/issues/9070
  - https://github.com/hashicorp/terraform-provider-aws/issues/8600
  - https://github.com/terraform-aws-modules/terraform-aws-transit-gateway/issues/90
example: |
  ~ transit_gateway_default_route_table_association = true -> false
lookalike: |
  ~ dns_support = "enable" -> "disable"
