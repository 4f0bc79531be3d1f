id: ibm-is-vpn-connection-cidrs-ignored
title: A VPN connection's ranges aren't updated
types: [ibm_is_vpn_gateway_connection]
actions: [update]
match:
  - path: local.cidrs
  - path: peer.cidrs
alerts: [silently-ignored]
fixed: 1.75.0
explanation: >-
  These providers send the ranges in `local` and `peer` only when they create the connection. The apply succeeds and
  the tunnel keeps its old ranges.
remedy: Upgrade the provider, or change the ranges in the console.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5903
example: |
  ~ local {
      ~ cidrs = [
          + "10.9.0.0/24",
        ]
    }
lookalike: |
  ~ name = "a" -> "b"
