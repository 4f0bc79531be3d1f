id: azurerm-budget-period-timezone
title: A budget's dates come back in UTC
types: [azurerm_consumption_budget_subscription, azurerm_consumption_budget_*]
match:
  - path: time_period.start_date
    same: timestamp
  - path: time_period.end_date
    same: timestamp
class: cosmetic
explanation: >-
  Azure returns a budget's dates in UTC with no fraction of a second. Another spelling of the same instant is a diff on
  every plan, and for `start_date` it replaces the budget.
remedy: Write the dates as `2027-01-01T00:00:00Z`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/22922
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/17675
example: |
  ~ time_period {
      ~ start_date = "2027-01-01T00:00:00Z" -> "2027-01-01T00:00:00.00Z" # forces replacement
    }
lookalike: |
  ~ time_period {
      ~ start_date = "2027-01-01T00:00:00Z" -> "2027-02-01T00:00:00Z" # forces replacement
    }
