id: google-dashboard-api-fields
title: Monitoring adds fields to a dashboard
types: [google_monitoring_dashboard]
match:
  - path: dashboard_json.etag
    change: removed
  - path: dashboard_json.name
    change: removed
  - path: dashboard_json.**.targetAxis
    before: Y1
    change: removed
  - path: dashboard_json.**.plotType
    before: LINE
    change: removed
class: server-default
explanation: >-
  The API returns a dashboard with its name, an etag and defaults such as `targetAxis`. The configuration's JSON
  doesn't have them, so they show as removals whenever the two are compared.
remedy: Upgrade to version 5, which ignores fields that only the API has.
url: https://github.com/hashicorp/terraform-provider-google/issues/9976
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/7242
  - https://github.com/hashicorp/terraform-provider-google/issues/16173
  - https://github.com/hashicorp/terraform-provider-google/issues/8334
  - https://github.com/hashicorp/terraform-provider-google/issues/14513
example: |
  ~ dashboard_json = jsonencode(
      ~ {
          - etag = "9f2c"
            displayName = "API"
        }
    )
lookalike: |
  ~ dashboard_json = jsonencode(
      ~ {
          ~ displayName = "API" -> "Gateway"
        }
    )
