id: aws-route-table-inline-routes-fight
title: Inline routes delete routes made elsewhere
types: [aws_route_table, aws_default_route_table]
actions: [update]
match:
  - path: route
    change: removed
    before: { is: set }
explanation: >-
  A table with inline routes owns all its routes. If an `aws_route` or a network controller added this one, applying
  really deletes it, and traffic stops until it is added again.
remedy: Keep all the table's routes inline or all in `aws_route` resources, or add `route` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/4110
example: |
  ~ route = [
      - {
          - cidr_block = "10.8.0.0/16"
          - transit_gateway_id = "tgw-0aa1"
        },
    ]
lookalike: |
  ~ route = [
      + {
          + cidr_block = "10.8.0.0/16"
          + transit_gateway_id = "tgw-0aa1"
        },
    ]
