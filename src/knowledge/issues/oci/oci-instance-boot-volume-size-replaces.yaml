id: oci-instance-boot-volume-size-replaces
title: Growing the boot volume replaces the instance
types: [oci_core_instance]
actions: [replace]
match:
  - path: source_details.boot_volume_size_in_gbs
    change: grows
fixed: 3.94.0
explanation: OCI can grow a boot volume online. These providers rebuild the instance for it.
remedy: Upgrade the provider.
url: https://github.com/oracle/terraform-provider-oci/issues/1128
example: |
  ~ source_details {
      ~ boot_volume_size_in_gbs = "50" -> "80" # forces replacement
    }
lookalike: |
  ~ source_details {
      ~ boot_volume_size_in_gbs = "50" -> "80"
    }
