id: google-instance-boot-disk-labels
title: Boot disk labels rebuild the instance
types: [google_compute_instance]
actions: [replace]
match:
  - path: boot_disk.initialize_params.labels
    after: { not: { is: unknown } }
explanation: >-
  The provider reads `initialize_params` back from the disk but treats its labels as fixed at creation. A label edited
  here, or added to the disk by another tool, destroys the instance and its boot disk.
remedy: >-
  Add `boot_disk[0].initialize_params[0].labels` to `ignore_changes`, or manage the disk as a `google_compute_disk`.
url: https://github.com/hashicorp/terraform-provider-google/issues/17044
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/4387
example: |
  ~ boot_disk {
      ~ initialize_params {
          ~ labels = { # forces replacement
              + "backup" = "daily"
            }
        }
    }
lookalike: |
  ~ labels = {
      + "backup" = "daily"
    }
