id: oci-instance-source-change-in-place
title: A new image or source takes a new instance
types: [oci_core_instance]
actions: [update]
match:
  - path: source_details.source_id
    change: changed
  - path: source_details.source_type
    change: changed
class: replacement
explanation: >-
  The provider plans a new image or source type as a swap of the boot volume in place. Moving to another operating system,
  or between an image and a boot volume, takes a new instance, and the reported apply fails with a 400.
remedy: Back up the boot volume first. To keep replacing on such changes, add the image to `replace_triggered_by`.
url: https://github.com/oracle/terraform-provider-oci/issues/2136
example: |
  ~ source_details {
      ~ source_id = "ocid1.image.oc1.iad.windows" -> "ocid1.image.oc1.iad.linux"
    }
lookalike: |
  ~ source_details {
      ~ boot_volume_size_in_gbs = "50" -> "100"
    }
