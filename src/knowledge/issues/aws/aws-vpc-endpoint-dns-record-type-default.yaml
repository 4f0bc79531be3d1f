id: aws-vpc-endpoint-dns-record-type-default
title: '`ipv4` is the default record type'
types: [aws_vpc_endpoint]
match:
  - path: dns_options.dns_record_ip_type
    before: ipv4
    after: { is: zero }
class: server-default
explanation: >-
  EC2 fills in the record type when `dns_options` sets only something else, and the provider plans to clear it on every
  run.
remedy: Write `dns_record_ip_type = "ipv4"`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/33449
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/47583
example: |
  ~ dns_options {
      - dns_record_ip_type = "ipv4" -> null
    }
lookalike: |
  ~ dns_options {
      - dns_record_ip_type = "dualstack" -> null
    }
