id: google-cloud-run-empty-scaling-block
title: A scaling block that holds only zeros
types: [google_cloud_run_v2_service]
match:
  - path: '**.scaling'
    change: removed
    before: { only: {} }
  - path: '**.scaling'
    change: added
    after: { only: {} }
class: server-default
explanation: >-
  Zero minimum instances is Cloud Run's default. The API returns a `scaling` block where the configuration has none, or
  drops one that says only that, and the diff comes back after each apply.
remedy: Upgrade the provider to 7.15.0 or later, or write the block as the state has it.
url: https://github.com/hashicorp/terraform-provider-google/issues/20399
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/14971
example: |
  - scaling {
      - manual_instance_count = 0 -> null
      - min_instance_count = 0 -> null
    }
lookalike: |
  - scaling {
      - manual_instance_count = 0 -> null
      - min_instance_count = 2 -> null
    }
