id: azurerm-web-app-log-retention-reset
title: Log retention lives in an app setting that updates can drop
types: [azurerm_linux_web_app, azurerm_*_web_app*, azurerm_app_service]
actions: [update]
match:
  - path: logs.http_logs.file_system.retention_in_days
    before: 0
    after: { is: set }
explanation: >-
  Azure keeps this figure in the `WEBSITE_HTTPLOGGING_RETENTION_DAYS` app setting. An update that rewrites the settings
  can drop it, and the retention then reads as 0 again.
remedy: Apply it again after changes to `app_settings`, and use a recent provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16257
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/28802
example: |
  ~ logs {
      ~ http_logs {
          ~ file_system {
              ~ retention_in_days = 0 -> 14
            }
        }
    }
lookalike: |
  ~ logs {
      ~ http_logs {
          ~ file_system {
              ~ retention_in_days = 7 -> 14
            }
        }
    }
