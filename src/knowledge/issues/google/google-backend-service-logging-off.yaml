id: google-backend-service-logging-off
title: Logging that is off isn't returned
types:
  [
    google_compute_backend_service,
    google_compute_region_backend_service,
    google_compute_region_health_check,
    google_compute_health_check,
  ]
match:
  - path: log_config
    change: added
    after: { only: { enable: { is: zero }, sample_rate: [0, 1] } }
  - path: log_config
    change: added
    after: { only: {} }
class: server-default
explanation: >-
  The API leaves out `log_config` while logging is off, so a block that says `enable = false` is added again on every
  plan.
remedy: Upgrade the provider, or leave the block out.
url: https://github.com/hashicorp/terraform-provider-google/issues/10311
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/8190
  - https://github.com/hashicorp/terraform-provider-google/issues/7016
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/4998
example: |
  + log_config {
      + enable = false
    }
lookalike: |
  + log_config {
      + enable = true
    }
