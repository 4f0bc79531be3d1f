id: google-instance-boot-disk-resize
title: A boot disk's size rebuilds the instance
types: [google_compute_instance]
actions: [replace]
match:
  - path: boot_disk.initialize_params.size
    change: grows
  - path: boot_disk.initialize_params.size
    change: shrinks
explanation: >-
  Compute Engine can grow a boot disk in use, but providers before 7.22.0 replace the instance for any new size. If the
  size goes down, the disk was probably grown by hand and the configuration still has the old figure.
remedy: >-
  Grow the disk with `gcloud compute disks resize` and write the same size in the configuration, or upgrade the
  provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/6087
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/9342
example: |
  ~ boot_disk {
      ~ initialize_params {
          ~ size = 30 -> 60 # forces replacement
        }
    }
lookalike: |
  ~ boot_disk {
      ~ initialize_params {
          ~ image = "debian-cloud/debian-11" -> "debian-cloud/debian-12" # forces replacement
        }
    }
