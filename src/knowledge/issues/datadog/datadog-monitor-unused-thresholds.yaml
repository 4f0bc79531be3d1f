id: datadog-monitor-unused-thresholds
title: Only service checks have `ok` and `unknown` thresholds
types: [datadog_monitor]
match:
  - path: monitor_thresholds.ok
    change: added
  - path: monitor_thresholds.unknown
    change: added
  - path: thresholds.ok
    change: added
explanation: >-
  Datadog keeps these two thresholds only for `service check` monitors. On any other type they are dropped and show as
  new on every plan.
remedy: Remove them unless the monitor is a service check.
url: https://github.com/DataDog/terraform-provider-datadog/pull/1529
example: |
  ~ monitor_thresholds {
      + ok = "0"
    }
lookalike: |
  ~ monitor_thresholds {
      + warning = "0"
    }
