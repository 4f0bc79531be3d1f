id: azurerm-redis-storage-key-hidden
title: Azure hides the key in a backup connection string
types: [azurerm_redis_cache]
match:
  - path: redis_configuration.*_storage_connection_string*
    change: changed
explanation: >-
  Azure doesn't return a persistence connection string as it was sent, so it differs on every plan. A new account or
  key prints the same diff.
remedy: Use a managed identity for persistence, or add the string to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/9203
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/28179
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/14772
example: |
  ~ redis_configuration {
      ~ rdb_storage_connection_string = (sensitive value)
    }
lookalike: |
  ~ redis_configuration {
      ~ rdb_backup_frequency = 60 -> 30
    }
