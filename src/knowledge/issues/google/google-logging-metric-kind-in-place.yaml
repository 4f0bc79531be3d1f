id: google-logging-metric-kind-in-place
title: A metric's kind and value type can't change
types: [google_logging_metric]
actions: [update]
match:
  - path: metric_descriptor.value_type
    change: changed
  - path: metric_descriptor.metric_kind
    change: changed
class: replacement
alerts: [apply-may-fail]
explanation: >-
  Cloud Logging fixes these when the metric is created. The provider plans an update, and the API rejects it with a
  400.
remedy: Replace the metric on purpose, or create one with a new name. Its history doesn't carry over.
url: https://github.com/hashicorp/terraform-provider-google/issues/4139
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/6068
example: |
  ~ metric_descriptor {
      ~ value_type = "INT64" -> "DISTRIBUTION"
    }
lookalike: |
  ~ metric_descriptor {
      ~ unit = "1" -> "ms"
    }
