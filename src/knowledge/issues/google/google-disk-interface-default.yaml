id: google-disk-interface-default
title: A new default for a field that disks don't have
types: [google_compute_disk, google_compute_region_disk]
match:
  - path: interface
    before: { is: zero }
    after: SCSI
class: server-default
explanation: >-
  The provider gained `interface` with a default of `SCSI`. Existing disks have no value for it, and the upgrade plans
  to replace them, with their data.
remedy: Upgrade the provider, or add `interface` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/7908
example: |
  + interface = "SCSI" # forces replacement
lookalike: |
  ~ type = "pd-standard" -> "pd-ssd" # forces replacement
