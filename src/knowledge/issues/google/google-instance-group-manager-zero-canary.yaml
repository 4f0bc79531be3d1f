id: google-instance-group-manager-zero-canary
title: A version's target size of zero isn't stored
types: [google_compute_region_instance_group_manager, google_compute_instance_group_manager]
match:
  - path: version.target_size
    change: added
    after: { only: {} }
explanation: >-
  The provider doesn't read back a version's `target_size` of zero, so the block is added again on every plan.
remedy: Leave out the canary `version` block while its size is zero.
url: https://github.com/hashicorp/terraform-provider-google/issues/8949
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/14826
example: |
  ~ version {
      + target_size {
          + fixed = 0
        }
    }
lookalike: |
  ~ version {
      + target_size {
          + fixed = 2
        }
    }
