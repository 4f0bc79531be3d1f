id: datadog-dashboard-json-false-flags
title: Datadog adds and drops flags that are false
types: [datadog_dashboard_json]
match:
  - path: dashboard.is_read_only
    before: { is: zero }
    after: { is: zero }
  - path: dashboard.pause_auto_refresh
    before: { is: zero }
    after: { is: zero }
class: server-default
explanation: >-
  The API adds `is_read_only: false` to a dashboard, and leaves out the `pause_auto_refresh: false` that an export
  contains. Either way the flag is off.
remedy: Make the JSON agree with the state, or upgrade the provider.
url: https://github.com/DataDog/terraform-provider-datadog/issues/1848
alsoReported:
  - https://github.com/DataDog/terraform-provider-datadog/issues/2956
  - https://github.com/DataDog/terraform-provider-datadog/pull/4256
example: |
  ~ dashboard = jsonencode(
      ~ {
          - is_read_only = false
            # (4 unchanged attributes hidden)
        }
    )
lookalike: |
  ~ dashboard = jsonencode(
      ~ {
          - is_read_only = true
            # (4 unchanged attributes hidden)
        }
    )
