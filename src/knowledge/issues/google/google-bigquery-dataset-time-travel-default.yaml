id: google-bigquery-dataset-time-travel-default
title: BigQuery fills in seven days of time travel
types: [google_bigquery_dataset]
match:
  - path: max_time_travel_hours
    before: 168
    after: { is: zero }
class: server-default
fixed: 4.54.0
explanation: >-
  BigQuery reports its default of 168 hours for datasets that name no window, and the provider tries to clear it on
  every plan.
remedy: Upgrade the provider, or write `max_time_travel_hours = 168`.
url: https://github.com/GoogleCloudPlatform/magic-modules/pull/7264
alsoReported:
  - https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/pull/1156
example: |
  - max_time_travel_hours = "168" -> null
lookalike: |
  - max_time_travel_hours = "48" -> null
