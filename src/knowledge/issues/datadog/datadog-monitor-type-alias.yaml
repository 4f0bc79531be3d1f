id: datadog-monitor-type-alias
title: '`metric alert` and `query alert` are one type'
types: [datadog_monitor]
match:
  - path: type
    synonyms: [[metric alert, query alert]]
class: cosmetic
explanation: >-
  Datadog picks between the two names by the query, whatever it was sent. A replacement gives the monitor a new id and
  comes back with the same name.
remedy: Write the type that the state has, or upgrade the provider.
url: https://github.com/DataDog/terraform-provider-datadog/issues/1100
alsoReported:
  - https://github.com/DataDog/terraform-provider-datadog/pull/242
example: |
  ~ type = "query alert" -> "metric alert" # forces replacement
lookalike: |
  ~ type = "query alert" -> "log alert" # forces replacement
