id: oci-route-rules-reprinted
title: Unchanged routes are printed again
types: [oci_core_route_table, oci_core_default_route_table]
match:
  - path: route_rules.route_type
    before: STATIC
    after: { is: unknown }
  - path: route_rules.destination_type
    before: CIDR_BLOCK
    after: { is: unknown }
  - path: route_rules.cidr_block
    before: { is: zero }
    after: { is: unknown }
  - path: route_rules.description
    before: { is: zero }
    after: { is: unknown }
  - path: route_rules.route_type
    before: { is: zero }
    after: { is: unknown }
class: server-default
assumption: The configuration doesn't compute these fields from another change.
explanation: >-
  Routes are a set, so a change to one prints the others as removed and added, with the fields that OCI fills in
  unknown. The table is written in one request, and those routes stay as they are.
remedy: Write `destination_type` and `description` in every rule to shorten the diff.
url: https://github.com/oracle/terraform-provider-oci/issues/1844
alsoReported:
  - https://github.com/oracle/terraform-provider-oci/issues/2195
  - https://github.com/oracle/terraform-provider-oci/issues/2070
example: |
  - route_rules {
      - destination = "10.8.0.0/16" -> null
      - network_entity_id = "ocid1.drg.oc1.iad.hub" -> null
      - destination_type = "CIDR_BLOCK" -> null
    }
  + route_rules {
      + destination = "10.8.0.0/16"
      + network_entity_id = "ocid1.drg.oc1.iad.hub"
      + destination_type = (known after apply)
    }
lookalike: |
  - route_rules {
      - destination = "10.8.0.0/16" -> null
      - network_entity_id = "ocid1.drg.oc1.iad.hub" -> null
    }
  + route_rules {
      + destination = "10.9.0.0/16"
      + network_entity_id = "ocid1.drg.oc1.iad.hub"
    }
