id: azurerm-function-app-content-share
title: The content share holds the deployed code
types: [azurerm_linux_function_app, azurerm_*function_app*, azurerm_logic_app_standard]
actions: [update]
match:
  - path: app_settings.WEBSITE_CONTENTSHARE
    before: { is: set }
class: real
explanation: >-
  `WEBSITE_CONTENTSHARE` names the file share that the app runs from, and a slot swap exchanges it. Putting back or
  dropping the value points the app at other code or at an empty share.
remedy: Leave the setting out of the configuration, or add it to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/10499
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/14206
example: |
  ~ app_settings = {
      ~ "WEBSITE_CONTENTSHARE" = "func-shop-staging" -> "func-shop"
    }
lookalike: |
  ~ app_settings = {
      ~ "QUEUE_NAME" = "func-shop-staging" -> "func-shop"
    }
