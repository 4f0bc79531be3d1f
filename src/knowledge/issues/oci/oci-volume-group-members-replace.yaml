id: oci-volume-group-members-replace
title: Changing the members replaces the volume group
types: [oci_core_volume_group]
actions: [replace]
match:
  - path: source_details.volume_ids
explanation: >-
  `source_details` describes only how the group was first made, so editing its list destroys the group. The report
  lost the group's backup history that way.
remedy: Ignore changes to `source_details`, and list the members in the top-level `volume_ids`.
url: https://github.com/oracle/terraform-provider-oci/issues/1711
alsoReported:
  - https://github.com/oracle/terraform-provider-oci/issues/1346
example: |
  ~ source_details {
      ~ volume_ids = [ # forces replacement
          + "ocid1.volume.oc1.iad.logs",
            "ocid1.volume.oc1.iad.data",
        ]
    }
lookalike: |
  ~ volume_ids = [
      + "ocid1.volume.oc1.iad.logs",
    ]
