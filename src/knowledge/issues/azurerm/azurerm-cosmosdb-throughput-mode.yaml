id: azurerm-cosmosdb-throughput-mode
title: Terraform can't switch between manual and autoscale throughput
types:
  [
    azurerm_cosmosdb_sql_container,
    azurerm_cosmosdb_*_database,
    azurerm_cosmosdb_mongo_collection,
    azurerm_cosmosdb_gremlin_graph,
    azurerm_cosmosdb_table,
    azurerm_cosmosdb_cassandra_*,
  ]
actions: [update]
match:
  - path: autoscale_settings
    change: removed
    where:
      - { at: /throughput, changed: true }
  - path: autoscale_settings
    change: added
    where:
      - { at: /throughput, changed: true }
alerts: [apply-may-fail]
explanation: >-
  Moving between the two modes is a migration of its own in Cosmos DB. The provider doesn't start one, and fails an
  update that changes both arguments.
remedy: Migrate in the portal or with `az cosmosdb ... throughput migrate`, and then change the configuration.
url: https://github.com/hashicorp/terraform-provider-azurerm/pull/7773
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/7598
example: |
  ~ throughput = 400 -> 1000
  - autoscale_settings {
      - max_throughput = 4000 -> null
    }
lookalike: |
  ~ autoscale_settings {
      ~ max_throughput = 4000 -> 8000
    }
