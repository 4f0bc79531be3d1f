id: datadog-downtime-tag-order
title: A downtime's monitor tags have no order
types: [datadog_downtime]
match:
  - path: monitor_tags
    same: order
class: cosmetic
explanation: >-
  Datadog returns the tags in its own order. A monitor must have all of them to be muted, so the order has no effect.
remedy: Sort the tags, or upgrade the provider.
url: https://github.com/DataDog/terraform-provider-datadog/issues/577
example: |
  ~ monitor_tags = [
      - "env:dev",
        "team:shop",
      + "env:dev",
    ]
lookalike: |
  ~ monitor_tags = [
      - "env:dev",
        "team:shop",
      + "env:prod",
    ]
