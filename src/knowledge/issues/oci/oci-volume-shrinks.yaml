id: oci-volume-shrinks
title: A volume can't shrink
types: [oci_core_instance, oci_core_volume, oci_core_boot_volume]
actions: [update]
match:
  - path: source_details.boot_volume_size_in_gbs
    change: shrinks
  - path: size_in_gbs
    change: shrinks
class: replacement
alerts: [apply-may-fail]
explanation: >-
  OCI only grows block and boot volumes. The provider plans the smaller size in place, and the service refuses it.
remedy: Write the present size, or move the data to a new, smaller volume.
url: https://github.com/oracle/terraform-provider-oci/issues/1128
example: |
  ~ source_details {
      ~ boot_volume_size_in_gbs = "100" -> "50"
    }
lookalike: |
  ~ source_details {
      ~ boot_volume_size_in_gbs = "50" -> "100"
    }
