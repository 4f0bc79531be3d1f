id: pagerduty-schedule-time-zone
title: PagerDuty returns times in the schedule's zone
types: [pagerduty_schedule]
match:
  - path: layer.rotation_virtual_start
    same: timestamp
  - path: layer.start
    same: timestamp
  - path: layer.end
    same: timestamp
class: cosmetic
explanation: >-
  PagerDuty rewrites a layer's times with the offset of the schedule's time zone. Both sides are the same instant.
remedy: Upgrade the provider, or write the time with that offset.
url: https://github.com/PagerDuty/terraform-provider-pagerduty/issues/168
alsoReported:
  - https://github.com/PagerDuty/terraform-provider-pagerduty/issues/85
  - https://github.com/PagerDuty/terraform-provider-pagerduty/issues/200
example: |
  ~ layer {
      ~ rotation_virtual_start = "2024-01-01T02:00:00+02:00" -> "2024-01-01T00:00:00Z"
    }
lookalike: |
  ~ layer {
      ~ rotation_virtual_start = "2024-01-01T02:00:00+02:00" -> "2024-01-01T02:00:00Z"
    }
