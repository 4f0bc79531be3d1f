id: azurerm-cosmosdb-mongo-id-index
title: The `_id` index is always there, and always unique
types: [azurerm_cosmosdb_mongo_collection]
match:
  - path: index.unique
    where:
      - { at: keys, after: { some: _id, every: _id }, changed: false }
  - path: index
    change: removed
    before: { has: { keys: { some: _id, every: _id } } }
  - path: index
    change: added
    after: { has: { keys: { some: _id, every: _id } } }
class: server-default
explanation: >-
  Every MongoDB collection has a unique index on `_id`, which can't be dropped or altered. Azure reports its `unique`
  flag in its own way, whatever it was sent.
remedy: Write the `_id` index as the state has it, or ignore changes to `index`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/24853
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/8690
example: |
  - index {
      - keys = [
          - "_id",
        ] -> null
      - unique = true -> null
    }
lookalike: |
  - index {
      - keys = [
          - "email",
        ] -> null
      - unique = true -> null
    }
