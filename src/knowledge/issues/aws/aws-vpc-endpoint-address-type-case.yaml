id: aws-vpc-endpoint-address-type-case
title: The address type differs in case only
types: [aws_vpc_endpoint]
match:
  - path: ip_address_type
    same: case
class: cosmetic
explanation: >-
  EC2 reports the address type of some endpoints in another case than the provider accepts, so the two never match.
remedy: Upgrade the provider, or add `ip_address_type` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/pull/45947
example: |
  ~ ip_address_type = "IPV4" -> "ipv4"
lookalike: |
  ~ ip_address_type = "IPV4" -> "dualstack"
