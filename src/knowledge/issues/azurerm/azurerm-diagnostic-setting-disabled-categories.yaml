id: azurerm-diagnostic-setting-disabled-categories
title: Azure lists the categories that are switched off
types: [azurerm_monitor_diagnostic_setting, azurerm_monitor_aad_diagnostic_setting]
match:
  - path: log
    change: removed
    before: { has: { enabled: false } }
  - path: metric
    change: removed
    before: { has: { enabled: false } }
  - path: log
    change: added
    after: { has: { enabled: false } }
  - path: metric
    change: added
    after: { has: { enabled: false } }
class: server-default
explanation: >-
  Azure reports every category that the target has, with the unused ones disabled. A disabled category collects nothing
  whether or not it is written down, so the diff returns after each apply.
remedy: >-
  Use `enabled_log` and `enabled_metric`, or list every category with `enabled = false` for those you don't want.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/10388
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/17172
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/5673
example: |
  - metric {
      - category = "Capacity" -> null
      - enabled = false -> null
    }
lookalike: |
  - metric {
      - category = "Capacity" -> null
      - enabled = true -> null
    }
