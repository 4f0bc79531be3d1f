id: aws-vpn-connection-tunnel-options-cleared
title: Clearing tunnel options takes the tunnel down
types: [aws_vpn_connection]
actions: [update]
match:
  - path: tunnel*_ike_versions
    change: removed
  - path: tunnel*_phase*_algorithms
    change: removed
  - path: tunnel*_phase*_dh_group_numbers
    change: removed
class: real
explanation: >-
  Once a tunnel has been edited, AWS reports its options in full, and the plan removes those that the configuration
  doesn't list. Even if they are only defaults, the tunnel is down while AWS modifies it.
remedy: Write the reported options in the configuration.
url: https://github.com/cloudposse/terraform-aws-vpn-connection/issues/21
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/21317
example: |
  ~ tunnel1_ike_versions = [
      - "ikev1",
      - "ikev2",
    ]
lookalike: |
  ~ tunnel1_dpd_timeout_seconds = 30 -> 60
