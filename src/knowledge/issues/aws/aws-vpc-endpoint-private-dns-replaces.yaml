id: aws-vpc-endpoint-private-dns-replaces
title: Private DNS needn't replace an interface endpoint
types: [aws_vpc_endpoint]
actions: [replace]
match:
  - path: private_dns_enabled
    where:
      - { at: /vpc_endpoint_type, changed: false, after: Interface, orHidden: true }
explanation: >-
  AWS switches private DNS on an interface endpoint in place. Some 6.x providers after 6.23.0 replace the endpoint
  instead, which changes its addresses and DNS names. Other endpoint types do need replacing.
remedy: Upgrade the provider, or manage the setting with `aws_vpc_endpoint_private_dns`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/46776
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/46800
  - https://github.com/terraform-aws-modules/terraform-aws-vpc/issues/1285
example: |
  ~ private_dns_enabled = false -> true # forces replacement
    vpc_endpoint_type = "Interface"
lookalike: |
  ~ private_dns_enabled = false -> true # forces replacement
    vpc_endpoint_type = "Resource"
