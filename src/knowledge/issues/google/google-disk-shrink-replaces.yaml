id: google-disk-shrink-replaces
title: A smaller size makes a new, empty disk
types: [google_compute_disk, google_compute_region_disk]
actions: [replace]
match:
  - path: size
    change: shrinks
explanation: >-
  A disk can only grow, so the provider deletes it and creates another. This also happens when someone enlarged the
  disk by hand and the configuration is behind.
remedy: Write the disk's present size. Guard data disks with `prevent_destroy`.
url: https://github.com/hashicorp/terraform-provider-google/issues/12317
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/8614
example: |
  ~ size = 200 -> 100 # forces replacement
lookalike: |
  ~ size = 100 -> 200
