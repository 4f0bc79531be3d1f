id: oci-instance-boot-volume-vpus-replaces
title: Boot volume performance replaces the instance
types: [oci_core_instance]
actions: [replace]
match:
  - path: source_details.boot_volume_vpus_per_gb
    change: changed
    after: { matches: '^\d+$' }
explanation: >-
  OCI can change a boot volume's performance level while it runs. The provider only sets it at launch, and rebuilds
  the instance.
remedy: Change the level in the console or CLI first, then write the same number here.
url: https://github.com/oracle/terraform-provider-oci/issues/1902
example: |
  ~ source_details {
      ~ boot_volume_vpus_per_gb = "10" -> "30" # forces replacement
    }
lookalike: |
  ~ source_details {
      ~ boot_volume_size_in_gbs = "50" -> "80"
    }
