id: oci-nsg-rule-stateless-unset
title: Deleting `stateless` leaves the rule stateless
types: [oci_core_network_security_group_security_rule]
actions: [update, no-op]
match:
  - path: stateless
    change: unconfigured
alerts: [silently-ignored]
explanation: >-
  With the argument left out, the provider keeps the value that OCI has and plans nothing. The rule doesn't return to
  the stateful default.
remedy: Write `stateless = false`.
url: https://github.com/oracle/terraform-provider-oci/issues/1530
example:
  before: { stateless: true }
  after: { stateless: true }
  configured: []
lookalike:
  before: { stateless: true }
  after: { stateless: true }
  configured: [stateless]
