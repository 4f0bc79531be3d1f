id: aws-network-interface-primary-address-removed
title: An interface can't give up its primary address
types: [aws_network_interface]
actions: [update]
match:
  - path: private_ips
    change: removed
    where:
      - { at: private_ip, before: { matches: '^{{before}}$' } }
alerts: [apply-may-fail]
explanation: >-
  `private_ips` is a set, so the primary address isn't always the one written first. EC2 refuses to unassign it.
remedy: Keep this address, or use `private_ip_list`, which has an order.
url: https://github.com/hashicorp/terraform-provider-aws/issues/14366
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/169
example: |2
    private_ip = "10.0.0.4"
  ~ private_ips = [
      - "10.0.0.4",
        "10.0.0.5",
    ]
lookalike: |2
    private_ip = "10.0.0.5"
  ~ private_ips = [
      - "10.0.0.4",
        "10.0.0.5",
    ]
