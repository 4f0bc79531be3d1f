id: oci-drg-attachment-vcn-route-type
title: Setting `vcn_route_type` fails without a route table
types: [oci_core_drg_attachment]
actions: [update]
match:
  - path: network_details.vcn_route_type
    after: { is: set }
    where:
      - { at: route_table_id, after: { is: zero }, orHidden: true }
alerts: [apply-may-fail]
fixed: 5.26.0
explanation: These providers send an empty route table id with the change, and OCI rejects it with a 400.
remedy: Upgrade the provider.
url: https://github.com/oracle/terraform-provider-oci/issues/1611
example: |
  ~ network_details {
      ~ vcn_route_type = "SUBNET_CIDRS" -> "VCN_CIDRS"
    }
lookalike: |
  ~ display_name = "a" -> "b"
