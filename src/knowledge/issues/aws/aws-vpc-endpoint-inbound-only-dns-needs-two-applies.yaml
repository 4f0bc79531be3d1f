id: aws-vpc-endpoint-inbound-only-dns-needs-two-applies
title: This DNS option may take a second apply
types: [aws_vpc_endpoint]
actions: [update]
match:
  - path: dns_options.private_dns_only_for_inbound_resolver_endpoint
    before: true
    after: false
    where:
      - { at: /private_dns_enabled, before: false, after: true }
explanation: >-
  When private DNS is turned on in the same run, affected providers leave this option at `true`. Until the next apply,
  traffic from inside the VPC doesn't use the S3 interface endpoint.
remedy: Plan again after the apply, and apply once more if the diff is back.
url: https://github.com/hashicorp/terraform-provider-aws/issues/42413
example: |
  ~ private_dns_enabled = false -> true
  ~ dns_options {
      ~ private_dns_only_for_inbound_resolver_endpoint = true -> false
    }
lookalike: |2
    private_dns_enabled = true
  ~ dns_options {
      ~ private_dns_only_for_inbound_resolver_endpoint = true -> false
    }
