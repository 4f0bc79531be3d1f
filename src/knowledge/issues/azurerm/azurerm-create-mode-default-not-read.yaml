id: azurerm-create-mode-default-not-read
title: "`create_mode` isn't read back"
types:
  [azurerm_cosmosdb_account, azurerm_mssql_database, azurerm_mysql_flexible_server, azurerm_postgresql_flexible_server]
match:
  - path: create_mode
    before: { is: zero }
    after: Default
  - path: create_mode
    before: Default
    after: { is: zero }
class: server-default
explanation: >-
  `create_mode` only tells Azure how to make the resource, and `Default` is what happens without it. The API often
  doesn't return it, so the provider can plan an empty replacement after an import or a refresh.
remedy: Leave the argument out, or add it to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/22077
example: |
  + create_mode = "Default" # forces replacement
lookalike: |
  + create_mode = "Restore" # forces replacement
