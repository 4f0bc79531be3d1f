id: google-disk-replaced-while-boot-disk
title: A disk in use as a boot disk can't be swapped
types: [google_compute_disk]
actions: [replace]
match:
  - path: snapshot
    change: changed
  - path: image
    change: changed
explanation: >-
  Before it deletes a disk, the provider detaches it from every instance. That fails for the boot disk of a running
  instance, and a stopped instance is left with no boot disk, since the new one isn't attached.
remedy: If an instance boots from this disk, replace the instance in the same run with `replace_triggered_by`.
url: https://github.com/hashicorp/terraform-provider-google/issues/1048
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/18413
  - https://github.com/hashicorp/terraform-provider-google/issues/20997
example: |
  ~ snapshot = "root-0105" -> "root-0212" # forces replacement
lookalike: |
  ~ size = 20 -> 40
