id: aws-transfer-server-addresses-with-subnets
title: Elastic IPs can't be attached in the same step
types: [aws_transfer_server]
actions: [update]
match:
  - path: endpoint_details.address_allocation_ids
    change: added
    where:
      - { at: subnet_ids, changed: true }
explanation: >-
  Transfer Family attaches addresses only to subnets that the server already has. It has refused them along with new
  subnets, and along with a move to a `VPC` endpoint.
remedy: Change the subnets in one apply, and add the addresses in the next.
url: https://github.com/hashicorp/terraform-provider-aws/issues/34923
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/19250
example: |
  ~ endpoint_details {
      ~ address_allocation_ids = [
          + "eipalloc-0a1b",
        ]
      ~ subnet_ids = [
          - "subnet-0a1b",
          + "subnet-0c3d",
        ]
    }
lookalike: |
  ~ endpoint_details {
      ~ address_allocation_ids = [
          + "eipalloc-0a1b",
        ]
    }
