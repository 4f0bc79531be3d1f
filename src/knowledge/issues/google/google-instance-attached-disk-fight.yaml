id: google-instance-attached-disk-fight
title: The instance detaches a disk that something else attached
types: [google_compute_instance, google_compute_instance_from_template]
actions: [update]
match:
  - path: attached_disk
    change: removed
class: real
explanation: >-
  An instance detaches every disk that its own blocks don't list. That includes disks attached by
  `google_compute_attached_disk`, which attaches them again on the following run.
remedy: If the disk is attached elsewhere, add `attached_disk` to the instance's `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/2123
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/6248
example: |
  - attached_disk {
      - device_name = "data" -> null
      - source = "projects/acme/zones/us-east1-b/disks/data" -> null
    }
lookalike: |
  + attached_disk {
      + source = "projects/acme/zones/us-east1-b/disks/data"
    }
