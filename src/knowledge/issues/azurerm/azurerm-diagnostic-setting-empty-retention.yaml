id: azurerm-diagnostic-setting-empty-retention
title: Azure adds a retention policy that is switched off
types: [azurerm_monitor_diagnostic_setting, azurerm_monitor_aad_diagnostic_setting]
match:
  - path: log.retention_policy
    change: removed
    before: { has: { enabled: { is: zero }, days: { is: zero } } }
  - path: enabled_log.retention_policy
    change: removed
    before: { has: { enabled: { is: zero }, days: { is: zero } } }
  - path: metric.retention_policy
    change: removed
    before: { has: { enabled: { is: zero }, days: { is: zero } } }
  - path: log.retention_policy
    change: added
    after: { has: { enabled: { is: zero }, days: { is: zero } } }
  - path: enabled_log.retention_policy
    change: added
    after: { has: { enabled: { is: zero }, days: { is: zero } } }
  - path: metric.retention_policy
    change: added
    after: { has: { enabled: { is: zero }, days: { is: zero } } }
class: server-default
explanation: >-
  Some services return a disabled retention policy of 0 days for each category, and others drop the one they were sent.
  Either way no retention applies.
remedy: >-
  Make the configuration agree with what the service returns, or upgrade to a provider without `retention_policy`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/5673
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/17172
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/28936
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/10388
example: |
  ~ metric {
        category = "AllMetrics"
        enabled = true
      - retention_policy {
          - days = 0 -> null
          - enabled = false -> null
        }
    }
lookalike: |
  ~ metric {
        category = "AllMetrics"
        enabled = true
      - retention_policy {
          - days = 30 -> null
          - enabled = true -> null
        }
    }
