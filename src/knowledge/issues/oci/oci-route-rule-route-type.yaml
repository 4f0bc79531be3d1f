id: oci-route-rule-route-type
title: >-
  `route_type` isn't kept
types: [oci_core_route_table, oci_core_default_route_table]
match:
  - path: route_rules.route_type
    before: { is: zero }
    after: STATIC
  - path: route_rules.route_type
    before: STATIC
    after: { is: zero }
class: server-default
explanation: >-
  Every rule that you write is static. The provider doesn't keep `route_type` as configured, so the rule looks new in
  each plan.
remedy: Leave `route_type` out.
url: https://github.com/oracle/terraform-provider-oci/issues/2178
example: |
  ~ route_rules {
      + route_type = "STATIC"
    }
lookalike: |
  ~ route_rules {
      ~ destination = "10.8.0.0/16" -> "10.9.0.0/16"
    }
