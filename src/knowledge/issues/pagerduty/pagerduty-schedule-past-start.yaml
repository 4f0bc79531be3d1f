id: pagerduty-schedule-past-start
title: PagerDuty moves a past start to the last edit
types: [pagerduty_schedule]
actions: [update]
match:
  - path: layer.start
    change: changed
explanation: >-
  A layer can't start in the past, so PagerDuty replaces such a start with the time of the last edit. If both times have
  passed, nothing changes: `rotation_virtual_start` decides who is on call.
remedy: Upgrade the provider, which ignores two past starts.
url: https://github.com/PagerDuty/terraform-provider-pagerduty/issues/330
alsoReported:
  - https://github.com/PagerDuty/terraform-provider-pagerduty/issues/200
example: |
  ~ layer {
      ~ start = "2024-04-29T13:50:43+02:00" -> "2024-01-21T09:00:00+01:00"
    }
lookalike: |
  ~ description = "Days" -> "Nights"
