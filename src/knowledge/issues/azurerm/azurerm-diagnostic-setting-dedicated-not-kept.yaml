id: azurerm-diagnostic-setting-dedicated-not-kept
title: Not every service keeps `Dedicated`
types: [azurerm_monitor_diagnostic_setting]
actions: [update]
match:
  - path: log_analytics_destination_type
    before: { is: zero }
    after: Dedicated
explanation: >-
  Only some services let you choose resource-specific tables. The others accept `Dedicated` and return nothing, so the
  diff comes back. Where the choice exists, this really moves new logs to other tables.
remedy: If the diff survives an apply, remove the argument for this target.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/6676
alsoReported:
  - https://github.com/Azure/azure-rest-api-specs/issues/22400
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/22406
example: |
  + log_analytics_destination_type = "Dedicated"
lookalike: |
  + eventhub_name = "audit"
