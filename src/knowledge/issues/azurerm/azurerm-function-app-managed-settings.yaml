id: azurerm-function-app-managed-settings
title: The provider hides these settings when it reads the app
types: [azurerm_linux_function_app, azurerm_*function_app*]
actions: [update]
match:
  - path: app_settings.APPINSIGHTS_INSTRUMENTATIONKEY
    change: added
  - path: app_settings.APPLICATIONINSIGHTS_CONNECTION_STRING
    change: added
  - path: app_settings.AzureWebJobsStorage*
    change: added
  - path: app_settings.AzureWebJobsDashboard*
    change: added
  - path: app_settings.FUNCTIONS_EXTENSION_VERSION
    change: added
  - path: app_settings.WEBSITE_NODE_DEFAULT_VERSION
    change: added
  - path: site_config.application_insights_key
    change: removed
  - path: site_config.application_insights_connection_string
    change: removed
explanation: >-
  The provider moves these app settings into arguments of their own when it reads the app. Written in `app_settings`,
  they show as new on every plan although the app has them. The plan can't show whether the value differs.
remedy: >-
  Use `site_config.application_insights_*`, `storage_account_*`, `functions_extension_version` and `application_stack`,
  and take the keys out of `app_settings`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/5972
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/17452
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/11577
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/16030
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/29149
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/18324
example: |
  ~ app_settings = {
      + "FUNCTIONS_EXTENSION_VERSION" = "~4"
    }
lookalike: |
  ~ app_settings = {
      + "QUEUE_NAME" = "~4"
    }
