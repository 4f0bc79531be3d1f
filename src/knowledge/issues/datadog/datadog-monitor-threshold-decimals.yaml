id: datadog-monitor-threshold-decimals
title: Thresholds come back with a decimal point
types: [datadog_monitor]
match:
  - path: '*thresholds.*'
    same: number
class: cosmetic
explanation: >-
  Datadog returns `2.0` for a threshold of `2`, and the provider compares the two as text.
remedy: Upgrade the provider, or write the threshold as the state has it.
url: https://github.com/hashicorp/terraform/issues/9197
example: |
  ~ monitor_thresholds {
      ~ critical = "90.0" -> "90"
    }
lookalike: |
  ~ monitor_thresholds {
      ~ critical = "90.0" -> "95"
    }
