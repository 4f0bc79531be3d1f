id: azurerm-mssql-retention-not-applied
title: Long-term retention is reported not to stick
types: [azurerm_mssql_database]
actions: [update]
match:
  - path: long_term_retention_policy.*_retention
    before: PT0S
    after: { matches: '^P[1-9]' }
explanation: >-
  `PT0S` means that no such backups are kept now. Some users see this diff again after a successful apply, so their
  databases went without the backups.
remedy: Plan again after the apply. If the diff is back, set the policy in the portal.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/17158
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/17393
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/9067
example: |
  ~ long_term_retention_policy {
      ~ monthly_retention = "PT0S" -> "P6M"
    }
lookalike: |
  ~ long_term_retention_policy {
      ~ monthly_retention = "P3M" -> "P6M"
    }
