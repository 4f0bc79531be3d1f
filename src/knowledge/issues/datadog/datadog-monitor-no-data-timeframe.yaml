id: datadog-monitor-no-data-timeframe
title: The no-data window is dropped when it isn't used
types: [datadog_monitor]
match:
  - path: no_data_timeframe
    before: { is: zero }
    after: 10
    where:
      - { at: notify_no_data, after: { is: zero } }
class: server-default
explanation: >-
  Datadog returns no window for a monitor with `notify_no_data` off. The provider's default of 10 minutes is sent on
  each apply and has no effect.
remedy: Upgrade the provider, or write `no_data_timeframe = 0`.
url: https://github.com/DataDog/terraform-provider-datadog/issues/383
alsoReported:
  - https://github.com/DataDog/terraform-provider-datadog/issues/369
example: |
  ~ no_data_timeframe = 0 -> 10
    notify_no_data = false
lookalike: |
  ~ no_data_timeframe = 0 -> 10
    notify_no_data = true
