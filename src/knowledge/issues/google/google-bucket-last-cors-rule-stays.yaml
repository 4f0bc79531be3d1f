id: google-bucket-last-cors-rule-stays
title: The last CORS rule isn't removed
types: [google_storage_bucket]
actions: [update]
match:
  - path: cors
    change: removed
alerts: [silently-ignored]
fixed: 3.50.0
explanation: >-
  Older providers send nothing when no `cors` block is left, so the bucket goes on answering the old origins.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/7967
example: |
  - cors {
      - max_age_seconds = 3600 -> null
    }
lookalike: |
  ~ cors {
      ~ max_age_seconds = 3600 -> 60
    }
