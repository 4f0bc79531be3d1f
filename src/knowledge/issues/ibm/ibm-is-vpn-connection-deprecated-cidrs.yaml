id: ibm-is-vpn-connection-deprecated-cidrs
title: The deprecated range arguments mirror the blocks
types: [ibm_is_vpn_gateway_connection]
actions: [update]
match:
  - path: local_cidrs
    change: removed
    where:
      - { at: /local, changed: false }
  - path: peer_cidrs
    change: removed
    where:
      - { at: /peer, changed: false }
explanation: >-
  With the ranges written in `local` and `peer` blocks, the older `local_cidrs` and `peer_cidrs` are reported to be
  emptied in every plan.
remedy: If you use the blocks, upgrade the provider or ignore changes to the two older arguments.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6452
example: |
  ~ local_cidrs = [
      - "10.9.0.0/24",
    ]
lookalike: |
  ~ local_cidrs = [
      + "10.9.0.0/24",
    ]
