id: ibm-is-endpoint-gateway-address-pending
title: An endpoint's address is filled in after creation
types: [ibm_is_virtual_endpoint_gateway]
match:
  - path: ips.address
    before: 0.0.0.0
    after: { matches: '^\d' }
  - path: lifecycle_state
    before: pending
    after: stable
class: server-default
explanation: >-
  The state was saved while the gateway was still pending, with `0.0.0.0` for each address. A refresh reads the
  addresses that IBM Cloud then assigned.
remedy: Apply with `-refresh-only` once.
url: https://github.com/IBM/ibm-cloud-reference-architectures/issues/7
example: |
  ~ ips {
      ~ address = "0.0.0.0" -> "10.8.0.4"
    }
lookalike: |
  ~ ips {
      ~ address = "10.8.0.4" -> "10.9.0.4"
    }
