id: azurerm-flexible-server-grown-storage-replaces
title: A server is replaced to get smaller storage
types: [azurerm_postgresql_flexible_server, azurerm_mysql_flexible_server]
actions: [replace]
match:
  - path: storage_mb
    change: shrinks
  - path: storage.size_gb
    change: shrinks
explanation: >-
  Storage can't shrink, so the provider plans a new, empty server. If auto-grow enlarged the disk, nobody asked for this
  and the databases would be lost.
remedy: Raise the configured size to the present one, or ignore changes to it.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/29463
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/25043
example: |
  ~ storage_mb = 131072 -> 65536 # forces replacement
lookalike: |
  ~ version = "16" -> "15" # forces replacement
