id: grafana-rule-pending-period
title: Grafana rewrites a rule's pending period
types: [grafana_rule_group]
match:
  - path: rule.for
    same: duration
class: cosmetic
explanation: >-
  Grafana returns a duration in its largest units, such as `1h` for `60m`. The rule waits as long as before.
remedy: Write the duration as the state has it, or upgrade the provider.
url: https://github.com/grafana/terraform-provider-grafana/issues/861
alsoReported:
  - https://github.com/grafana/terraform-provider-grafana/issues/955
example: |
  ~ rule {
      ~ for = "1h" -> "60m"
    }
lookalike: |
  ~ rule {
      ~ for = "1h" -> "30m"
    }
