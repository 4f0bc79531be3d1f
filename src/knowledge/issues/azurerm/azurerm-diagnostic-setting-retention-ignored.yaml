id: azurerm-diagnostic-setting-retention-ignored
title: Diagnostic settings no longer apply retention
types: [azurerm_monitor_diagnostic_setting]
match:
  - path: log.retention_policy.days
    before: { is: zero }
    after: { is: set }
  - path: enabled_log.retention_policy.days
    before: { is: zero }
    after: { is: set }
  - path: metric.retention_policy.days
    before: { is: zero }
    after: { is: set }
explanation: >-
  Azure has retired retention on diagnostic settings. The days that you set may be refused or read back as 0, and then
  nothing expires the logs.
remedy: >-
  Remove `retention_policy`, and expire the logs with `azurerm_storage_management_policy` or the workspace's retention.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/23025
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/28936
example: |
  ~ enabled_log {
      ~ retention_policy {
          ~ days = 0 -> 60
        }
    }
lookalike: |
  ~ enabled_log {
      ~ retention_policy {
          ~ days = 60 -> 0
        }
    }
