id: grafana-rule-model-query-defaults
title: Grafana adds two defaults to an alert query
types: [grafana_rule_group]
match:
  - path: rule.data.model.intervalMs
    before: 1000
    after: { is: 'null' }
  - path: rule.data.model.intervalMs
    before: { is: 'null' }
    after: 1000
  - path: rule.data.model.maxDataPoints
    before: 43200
    after: { is: 'null' }
  - path: rule.data.model.maxDataPoints
    before: { is: 'null' }
    after: 43200
class: server-default
explanation: >-
  Grafana fills in `intervalMs` and `maxDataPoints` for a model that leaves them out. The query runs with the same
  values whether or not they are written.
remedy: Upgrade the provider, or write the two values in each model.
url: https://github.com/grafana/terraform-provider-grafana/issues/948
alsoReported:
  - https://github.com/grafana/terraform-provider-grafana/issues/936
example: |
  ~ rule {
      ~ data {
          ~ model = jsonencode(
              ~ {
                  - maxDataPoints = 43200
                    # (2 unchanged attributes hidden)
                }
            )
        }
    }
lookalike: |
  ~ rule {
      ~ data {
          ~ model = jsonencode(
              ~ {
                  - maxDataPoints = 500
                    # (2 unchanged attributes hidden)
                }
            )
        }
    }
