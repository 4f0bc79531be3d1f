id: google-instance-zero-accelerators-replaces
title: A GPU count of 0 now counts
types: [google_compute_instance]
actions: [replace]
match:
  - path: guest_accelerator.count
    before: { is: set }
    after: 0
explanation: >-
  Most provider versions ignore `count = 0`, which modules pass as their default. Version 7.9.0 and the 8.x line take
  it as a request to remove the GPU, and replace the instance.
remedy: To keep the GPU, write its real type and count, or leave the block out.
url: https://github.com/hashicorp/terraform-provider-google/issues/24937
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/25019
example: |
  ~ guest_accelerator {
      ~ count = 1 -> 0 # forces replacement
    }
lookalike: |
  ~ guest_accelerator {
      ~ count = 1 -> 2 # forces replacement
    }
