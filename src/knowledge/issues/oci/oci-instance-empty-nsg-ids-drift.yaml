id: oci-instance-empty-nsg-ids-drift
title: Absent security groups are read as an empty list
types: [oci_core_instance]
match:
  - path: create_vnic_details.nsg_ids
    before: { is: 'null' }
    after: { is: empty }
class: cosmetic
explanation: >-
  The state holds null after the launch, and the first refresh reads an empty list. The VNIC is in no network security
  group either way.
remedy: Apply with `-refresh-only` once.
url: https://github.com/oracle/terraform-provider-oci/issues/1421
example: |
  ~ create_vnic_details {
      + nsg_ids = []
    }
lookalike: |
  ~ create_vnic_details {
      ~ nsg_ids = [
          + "ocid1.networksecuritygroup.oc1.iad.web",
        ]
    }
