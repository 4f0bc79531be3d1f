id: azurerm-app-run-from-package-removed
title: The deployment's package setting is removed
types:
  [azurerm_linux_web_app, azurerm_*_web_app*, azurerm_*function_app*, azurerm_app_service, azurerm_logic_app_standard]
actions: [update]
match:
  - path: app_settings.WEBSITE_RUN_FROM_PACKAGE
    change: removed
class: real
explanation: >-
  Deployment tools set `WEBSITE_RUN_FROM_PACKAGE` outside Terraform. Without it the app stops running the deployed
  package, and its functions or pages vanish until the next deployment.
remedy: Add `app_settings["WEBSITE_RUN_FROM_PACKAGE"]` to `ignore_changes`, or set it in the configuration.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/17081
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/21952
example: |
  ~ app_settings = {
      - "WEBSITE_RUN_FROM_PACKAGE" = "1" -> null
    }
lookalike: |
  ~ app_settings = {
      - "FEATURE_BASKET" = "1" -> null
    }
