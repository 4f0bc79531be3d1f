id: ibm-is-subnet-public-gateway-ignored
title: A public gateway isn't attached to an existing subnet
types: [ibm_is_subnet]
actions: [update]
match:
  - path: public_gateway
    change: added
alerts: [silently-ignored]
fixed: 1.9.0
explanation: >-
  These providers don't attach a gateway that is added to an existing subnet, so it stays without outbound access.
remedy: Upgrade the provider.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1626
example: |
  + public_gateway = "r006-0a1b"
lookalike: |
  ~ name = "a" -> "b"
