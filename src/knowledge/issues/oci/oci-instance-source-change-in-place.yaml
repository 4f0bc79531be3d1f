id: oci-instance-source-change-in-place
title: A new image or source can take a new instance
types: [oci_core_instance]
actions: [update]
match:
  - path: source_details.source_id
    change: changed
  - path: source_details.source_type
    change: changed
class: replacement
explanation: >-
  The provider plans a new image or source type as a swap of the boot volume in place, which discards what is on the
  old one. The plan doesn't show whether OCI allows the swap: going from Windows to Linux, or between an image and a
  boot volume, is reported to fail and to take a new instance.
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
