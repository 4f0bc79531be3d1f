id: aws-transit-gateway-association-unknown-attachment
title: A deferred look-up replaces the association
types: [aws_ec2_transit_gateway_route_table_association, aws_ec2_transit_gateway_route_table_propagation]
actions: [replace]
match:
  - path: transit_gateway_attachment_id
    after: { is: unknown }
explanation: >-
  The attachment's id is unknown at plan time, which also happens when it comes from a data source whose read is
  deferred. Terraform then removes and recreates this resource even if the id turns out the same, and routing stops in
  between.
remedy: Unless the attachment itself is replaced, apply the change that defers the read first, with `-target`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/32195
example: |
  # aws_ec2_transit_gateway_route_table_association.main must be replaced
  -/+ resource "aws_ec2_transit_gateway_route_table_association" "main" {
      ~ transit_gateway_attachment_id = "tgw-attach-0aa1" -> (known after apply) # forces replacement
    }
lookalike: |
  # aws_ec2_transit_gateway_route_table_association.main must be replaced
  -/+ resource "aws_ec2_transit_gateway_route_table_association" "main" {
      ~ transit_gateway_attachment_id = "tgw-attach-0aa1" -> "tgw-attach-0bb2" # forces replacement
    }
