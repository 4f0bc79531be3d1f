id: google-function-service-name
title: A function's Cloud Run service can't be chosen
types: [google_cloudfunctions2_function]
actions: [update]
match:
  - path: service_config.service
    change: changed
    after: { not: { is: unknown } }
alerts: [silently-ignored]
fixed: 7.0.0
warnIfVersionUnknown: true
explanation: >-
  The API names the Cloud Run service behind a function itself. Providers before version 7 accept a value here, but it
  has no effect and the diff returns.
remedy: Remove `service` from `service_config`.
url: https://github.com/hashicorp/terraform-provider-google/issues/23717
example: |
  ~ service_config {
      ~ service = "projects/acme/locations/us-east1/services/resize" -> "thumbnails"
    }
lookalike: |
  ~ service_config {
      ~ timeout_seconds = 60 -> 120
    }
