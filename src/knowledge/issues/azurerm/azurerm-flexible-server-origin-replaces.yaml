id: azurerm-flexible-server-origin-replaces
title: A server is replaced over how it was made
types: [azurerm_postgresql_flexible_server, azurerm_mysql_flexible_server]
actions: [replace]
match:
  - path: create_mode
    before: [Replica, PointInTimeRestore, GeoRestore]
  - path: create_mode
    after: [Replica, PointInTimeRestore, GeoRestore]
  - path: source_server_id
  - path: point_in_time_restore_time_in_utc
explanation: >-
  These arguments say how to make the server, and Azure doesn't report them afterwards. Editing them after a restore, a
  promotion or an import deletes the server and what was written to it since.
remedy: Unless you want a fresh copy, add them to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/12996
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/30688
example: |
  ~ create_mode = "PointInTimeRestore" -> "Default" # forces replacement
lookalike: |
  ~ name = "orders" -> "sales" # forces replacement
