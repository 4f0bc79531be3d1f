id: datadog-monitor-threshold-not-in-query
title: The critical threshold must match the query
types: [datadog_monitor]
actions: [update]
match:
  - path: monitor_thresholds.critical
    change: changed
    where:
      - { at: /query, changed: false, after: { matches: '[<>]=? *{{before}}\s*$' } }
alerts: [apply-may-fail]
explanation: >-
  A monitor's query ends in its critical threshold, and Datadog rejects an update in which the two differ. Here the
  threshold changes and the query doesn't.
remedy: Build both from one variable.
url: https://github.com/DataDog/terraform-provider-datadog/issues/1410
example: |2
    query = "avg(last_5m):avg:system.cpu.user{*} > 80"
  ~ monitor_thresholds {
      ~ critical = "80" -> "90"
    }
lookalike: |
  ~ query = "avg(last_5m):avg:system.cpu.user{*} > 80" -> "avg(last_5m):avg:system.cpu.user{*} > 90"
  ~ monitor_thresholds {
      ~ critical = "80" -> "90"
    }
