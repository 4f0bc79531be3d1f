id: google-instance-auto-delete-replaces
title: Keeping the boot disk doesn't need a new instance
types: [google_compute_instance]
actions: [replace]
match:
  - path: boot_disk.auto_delete
    change: changed
fixed: 6.14.0
explanation: >-
  Older providers replace the instance to change this flag. If it was `true`, that deletes the very disk that you meant
  to keep.
remedy: Upgrade the provider, or run `gcloud compute instances set-disk-auto-delete` first.
url: https://github.com/hashicorp/terraform-provider-google/issues/6892
example: |
  ~ boot_disk {
      ~ auto_delete = true -> false # forces replacement
    }
lookalike: |
  ~ boot_disk {
      ~ auto_delete = true -> false
    }
