id: google-scheduler-retry-defaults
title: Cloud Scheduler fills in retry defaults
types: [google_cloud_scheduler_job]
match:
  - path: retry_config.max_backoff_duration
    before: 3600s
    after: { is: zero }
  - path: retry_config.min_backoff_duration
    before: 5s
    after: { is: zero }
  - path: retry_config.max_retry_duration
    before: 0s
    after: { is: zero }
  - path: retry_config.max_doublings
    before: 5
    after: { is: zero }
  - path: retry_config
    change: removed
    before:
      { only: { max_backoff_duration: 3600s, min_backoff_duration: 5s, max_retry_duration: 0s, max_doublings: 5 } }
class: server-default
explanation: >-
  The API answers with its default for each retry setting that the configuration leaves out. Removing one brings the
  same value back.
remedy: Write the values as shown, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/6204
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/7689
example: |
  ~ retry_config {
      - max_backoff_duration = "3600s" -> null
      - min_backoff_duration = "5s" -> null
    }
lookalike: |
  ~ retry_config {
      - max_backoff_duration = "60s" -> null
    }
