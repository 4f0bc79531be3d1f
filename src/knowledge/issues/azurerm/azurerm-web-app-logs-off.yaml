id: azurerm-web-app-logs-off
title: Application logs that are off aren't read back
types: [azurerm_linux_web_app, azurerm_*_web_app*]
match:
  - path: logs.application_logs
    change: added
    after: { only: { file_system_level: 'Off' } }
  - path: logs.application_logs
    change: removed
    before: { only: { file_system_level: 'Off' } }
class: server-default
explanation: >-
  `Off` is what an app has when nothing is set, and the provider leaves that block out of the state. Writing it down
  changes nothing in Azure.
remedy: Remove the block, or use provider 4.28.0 or later for Windows apps.
url: https://github.com/hashicorp/terraform-provider-azurerm/pull/29150
example: |
  ~ logs {
      + application_logs {
          + file_system_level = "Off"
        }
    }
lookalike: |
  ~ logs {
      + application_logs {
          + file_system_level = "Verbose"
        }
    }
