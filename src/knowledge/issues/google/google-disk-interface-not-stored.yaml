id: google-disk-interface-not-stored
title: The interface belongs to the attachment
types: [google_compute_disk, google_compute_region_disk]
actions: [replace]
match:
  - path: interface
    before: SCSI
    after: NVME
explanation: >-
  The disk is read back as `SCSI` whatever was asked for. Replacing it loses the data and brings the same diff back.
remedy: Remove `interface` from the disk, and set it where the disk is attached.
url: https://github.com/hashicorp/terraform-provider-google/issues/10006
example: |
  ~ interface = "SCSI" -> "NVME" # forces replacement
lookalike: |
  ~ type = "pd-standard" -> "pd-ssd" # forces replacement
