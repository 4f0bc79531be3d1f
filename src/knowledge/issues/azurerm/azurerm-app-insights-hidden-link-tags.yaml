id: azurerm-app-insights-hidden-link-tags
title: Azure tags an app with its Application Insights link
types:
  [azurerm_linux_web_app, azurerm_*_web_app*, azurerm_*function_app*, azurerm_app_service*, azurerm_logic_app_standard]
match:
  - path: [tags, 'hidden-link: /app-insights-resource-id']
    change: removed
  - path: [tags, 'hidden-link: /app-insights-instrumentation-key']
    change: removed
  - path: [tags, 'hidden-link: /app-insights-conn-string']
    change: removed
class: server-default
assumption: Azure added these tags, and the configuration never set them.
explanation: >-
  Azure adds `hidden-link` tags to an app that reports to Application Insights, for the portal's own use. Telemetry
  doesn't depend on them, and they return after the apply.
remedy: Add each of the tags to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16569
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/29166
example: |
  ~ tags = {
      - "hidden-link: /app-insights-resource-id" = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/microsoft.insights/components/appi-shop" -> null
    }
lookalike: |
  ~ tags = {
      - "monitored-by" = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/microsoft.insights/components/appi-shop" -> null
    }
