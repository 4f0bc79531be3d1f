id: google-sql-insights-off
title: Query Insights settings while Insights is off
types: [google_sql_database_instance]
match:
  - path: settings.insights_config
    change: removed
    before: { only: {} }
  - path: settings.insights_config
    change: removed
    before: { only: { query_string_length: 1024, query_plans_per_minute: [0, 5] } }
class: server-default
fixed: 5.41.0
explanation: >-
  Cloud SQL began returning an `insights_config` block for instances that never turned Query Insights on. Removing it
  changes nothing.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/18918
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/11327
example: |
  ~ settings {
      - insights_config {
          - query_insights_enabled = false -> null
          - query_string_length = 0 -> null
        }
    }
lookalike: |
  ~ settings {
      - insights_config {
          - query_insights_enabled = true -> null
          - query_string_length = 1024 -> null
        }
    }
