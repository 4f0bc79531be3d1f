id: azurerm-cosmosdb-region-replaces
title: Adding a region needn't replace the account
types: [azurerm_cosmosdb_account]
actions: [replace]
match:
  - path: geo_location
    change: added
fixed: 2.14.0
explanation: >-
  Cosmos DB adds and removes regions online. These providers replace the account, with its data, for any change to
  `geo_location`.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/3532
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/3839
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/5347
example: |
  + geo_location { # forces replacement
      + failover_priority = 1
      + location = "northeurope"
    }
lookalike: |
  ~ kind = "MongoDB" -> "GlobalDocumentDB" # forces replacement
