id: oci-volume-backup-policy-replaces
title: A new backup policy destroys the volume
types: [oci_core_volume, oci_core_boot_volume]
actions: [replace]
match:
  - path: backup_policy_id
    after: { matches: '^ocid1' }
explanation: >-
  The provider sets `backup_policy_id` only at creation, so it replaces the volume and its data is lost. OCI itself
  can reassign a policy at any time.
remedy: Remove the argument and use `oci_core_volume_backup_policy_assignment`.
url: https://github.com/oracle/terraform-provider-oci/issues/589
alsoReported:
  - https://github.com/oracle/terraform-provider-oci/issues/590
example: |
  ~ backup_policy_id = "ocid1.volumebackuppolicy.oc1..bronze" -> "ocid1.volumebackuppolicy.oc1..gold" # forces replacement
lookalike: |
  ~ size_in_gbs = "50" -> "100"
