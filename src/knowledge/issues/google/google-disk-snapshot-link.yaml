id: google-disk-snapshot-link
title: A snapshot's name and its link
types: [google_compute_disk, google_compute_region_disk]
match:
  - path: snapshot
    same: short-name
class: cosmetic
assumption: The snapshot is in the disk's own project.
explanation: >-
  The disk reports its source snapshot as a link. Early providers compare that with the configured name, and replace
  the disk on the next apply.
remedy: Upgrade the provider, or use the snapshot's `self_link`.
url: https://github.com/hashicorp/terraform-provider-google/issues/218
example: |
  ~ snapshot = "https://www.googleapis.com/compute/v1/projects/acme/global/snapshots/monday" -> "monday" # forces replacement
lookalike: |
  ~ snapshot = "https://www.googleapis.com/compute/v1/projects/acme/global/snapshots/monday" -> "friday" # forces replacement
