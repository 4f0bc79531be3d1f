id: google-alert-policy-reduce-none
title: "`REDUCE_NONE` isn't returned"
types: [google_monitoring_alert_policy]
match:
  - path: '**.cross_series_reducer'
    before: { is: zero }
    after: REDUCE_NONE
class: server-default
explanation: >-
  `REDUCE_NONE` is the API's default, which it leaves out of its answers. The series stay separate either way.
remedy: Upgrade the provider to 4.41.0 or later, or leave the argument out.
url: https://github.com/hashicorp/terraform-provider-google/issues/12721
example: |
  ~ conditions {
      ~ condition_threshold {
          ~ aggregations {
              + cross_series_reducer = "REDUCE_NONE"
            }
        }
    }
lookalike: |
  ~ conditions {
      ~ condition_threshold {
          ~ aggregations {
              + cross_series_reducer = "REDUCE_SUM"
            }
        }
    }
