id: azurerm-mssql-retention-zero
title: A retention of zero has several spellings
types: [azurerm_mssql_database, azurerm_mssql_managed_database]
match:
  - path: long_term_retention_policy.*_retention
    before: { matches: '^PT?0[SDWMY]$' }
    after: { matches: '^PT?0[SDWMY]$' }
  - path: long_term_retention_policy.week_of_year
    before: 0
    after: 1
    where:
      - { at: yearly_retention, after: { matches: '^PT?0[SDWMY]$' }, orHidden: true }
class: cosmetic
assumption: The database keeps no yearly backups.
explanation: >-
  Azure reports a retention that is off as `PT0S`, and then has no use for `week_of_year` and reports 0. No such backups
  are kept before or after.
remedy: Leave out the periods that you don't use, and `week_of_year` with them.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/9067
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/32232
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/19665
  - https://github.com/Azure/azure-rest-api-specs/issues/18259
example: |
  ~ long_term_retention_policy {
      ~ week_of_year = 0 -> 1
      ~ yearly_retention = "PT0S" -> "P0Y"
    }
lookalike: |
  ~ long_term_retention_policy {
      ~ week_of_year = 0 -> 1
      ~ yearly_retention = "PT0S" -> "P5Y"
    }
