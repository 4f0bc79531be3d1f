id: aws-nat-gateway-secondary-addresses-replace
title: Adding addresses replaces the NAT gateway
types: [aws_nat_gateway]
actions: [replace]
match:
  - path: secondary_private_ip_address_count
    change: grows
  - path: secondary_private_ip_address_count
    change: shrinks
  - path: secondary_allocation_ids
    change: added
explanation: >-
  AWS can add and remove secondary addresses on a running gateway, but some providers force a new one. Outbound traffic
  stops while it is rebuilt.
remedy: Upgrade the provider, or list the addresses in `secondary_private_ip_addresses`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/33964
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/47476
  - https://github.com/hashicorp/terraform-provider-aws/issues/34268
  - https://github.com/hashicorp/terraform-provider-aws/issues/43265
example: |
  ~ secondary_private_ip_address_count = 1 -> 2 # forces replacement
lookalike: |
  ~ subnet_id = "subnet-0aa1" -> "subnet-0bb2" # forces replacement
