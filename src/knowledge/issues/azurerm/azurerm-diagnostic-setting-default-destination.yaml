id: azurerm-diagnostic-setting-default-destination
title: '`AzureDiagnostics` is the default table mode'
types: [azurerm_monitor_diagnostic_setting]
match:
  - path: log_analytics_destination_type
    before: { is: zero }
    after: AzureDiagnostics
  - path: log_analytics_destination_type
    before: AzureDiagnostics
    after: { is: zero }
class: server-default
explanation: >-
  With no destination type, logs go to the `AzureDiagnostics` table or to the only tables that the service has. Azure
  returns the name for some services and nothing for others, whatever it was sent.
remedy: >-
  Leave `log_analytics_destination_type` out and use provider 3.45.0 or later, which accepts what Azure returns.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/20019
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/8131
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/20203
  - https://github.com/Azure/azure-rest-api-specs/issues/22400
example: |
  + log_analytics_destination_type = "AzureDiagnostics"
lookalike: |
  ~ log_analytics_destination_type = "Dedicated" -> "AzureDiagnostics"
