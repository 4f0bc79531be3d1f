id: azurerm-diagnostic-setting-all-metrics-expanded
title: Azure expands `AllMetrics` into categories
types: [azurerm_monitor_diagnostic_setting]
actions: [update]
match:
  - path: metric
    change: added
    after: { has: { category: AllMetrics } }
    where:
      - { at: /metric.category, before: [Transaction, Capacity, Basic, Requests] }
  - path: enabled_metric
    change: added
    after: { has: { category: AllMetrics } }
    where:
      - { at: /metric.category, before: [Transaction, Capacity, Basic, Requests] }
  - path: enabled_metric
    change: added
    after: { has: { category: AllMetrics } }
    where:
      - { at: /enabled_metric.category, before: [Transaction, Capacity, Basic, Requests] }
  - path: metric.category
    before: [Transaction, Capacity, Basic, Requests]
    after: AllMetrics
  - path: enabled_metric.category
    before: [Transaction, Capacity, Basic, Requests]
    after: AllMetrics
explanation: >-
  Storage, SQL and Cosmos DB have named metric categories, and Azure returns those in place of `AllMetrics`. If all of
  them are already on, the apply changes nothing and the diff returns.
remedy: Name the categories, which the `azurerm_monitor_diagnostic_categories` data source lists.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/17172
example: |
  ~ metric {
      ~ category = "Transaction" -> "AllMetrics"
    }
lookalike: |
  ~ metric {
      ~ category = "Transaction" -> "Capacity"
    }
