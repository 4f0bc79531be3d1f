id: azurerm-cosmosdb-etag-excluded-path
title: Cosmos DB always excludes `_etag`
types: [azurerm_cosmosdb_sql_container, azurerm_cosmosdb_gremlin_graph]
match:
  - path: indexing_policy.excluded_path
    change: added
    after: { has: { path: '/"_etag"/?' } }
  - path: indexing_policy.excluded_path
    change: removed
    before: { has: { path: '/"_etag"/?' } }
class: server-default
explanation: >-
  The service excludes `/"_etag"/?` from every index, and the provider drops that path when it reads the policy. Written
  in the configuration, it is new on every plan.
remedy: Remove that `excluded_path` block.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/8798
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/13330
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/23867
example: |
  ~ indexing_policy {
      + excluded_path {
          + path = "/\"_etag\"/?"
        }
    }
lookalike: |
  ~ indexing_policy {
      + excluded_path {
          + path = "/\"payload\"/?"
        }
    }
