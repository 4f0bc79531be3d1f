id: oci-vnic-attachment-route-table-second-apply
title: A VNIC's route table takes a second apply
types: [oci_core_vnic_attachment]
actions: [update]
match:
  - path: create_vnic_details.route_table_id
    change: added
    after: { matches: '^ocid1' }
explanation: >-
  The provider doesn't send `route_table_id` when it attaches the VNIC, only in a later update. Until this is applied,
  the VNIC follows its subnet's routes.
remedy: Apply it, and plan a second run whenever such an attachment is created.
url: https://github.com/oracle/terraform-provider-oci/issues/2297
example: |
  ~ create_vnic_details {
      + route_table_id = "ocid1.routetable.oc1.iad.fw"
    }
lookalike: |
  ~ create_vnic_details {
      ~ display_name = "a" -> "b"
    }
