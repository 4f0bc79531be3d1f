id: azurerm-cosmosdb-partition-key-version-one
title: A partition key with no version has version 1
types: [azurerm_cosmosdb_sql_container]
match:
  - path: partition_key_version
    before: { is: zero }
    after: 1
class: server-default
explanation: >-
  Cosmos DB reports no version for a container that was made without one, and hashes its keys as version 1. Before
  4.7.0, writing that version replaces the container and deletes its items.
remedy: Upgrade the provider, or leave `partition_key_version` out.
url: https://github.com/hashicorp/terraform-provider-azurerm/pull/27692
example: |
  ~ partition_key_version = 0 -> 1 # forces replacement
lookalike: |
  ~ partition_key_version = 0 -> 2 # forces replacement
