id: azurerm-cosmosdb-continuous-backup-replaces
title: Continuous backup needn't replace the account
types: [azurerm_cosmosdb_account]
actions: [replace]
match:
  - path: backup.type
    before: Periodic
    after: Continuous
fixed: 2.84.0
explanation: >-
  Azure migrates an account from periodic to continuous backup in place. These providers delete the account, with its
  data.
remedy: >-
  Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/13963
example: |
  ~ backup {
      ~ type = "Periodic" -> "Continuous" # forces replacement
    }
lookalike: |
  ~ backup {
      ~ type = "Continuous" -> "Periodic" # forces replacement
    }
