id: azurerm-database-server-storage-shrinks
title: Database storage can't shrink
types:
  [
    azurerm_mysql_server,
    azurerm_postgresql_server,
    azurerm_mariadb_server,
    azurerm_postgresql_flexible_server,
    azurerm_mysql_flexible_server,
  ]
actions: [update]
match:
  - path: storage_mb
    change: shrinks
  - path: storage_profile.storage_mb
    change: shrinks
  - path: storage.size_gb
    change: shrinks
class: replacement
alerts: [apply-may-fail]
explanation: >-
  Azure only grows a server's storage, and auto-grow does so without telling the configuration. The provider plans the
  smaller size as an update, which fails.
remedy: Raise the configured size to the present one, or ignore changes to it while auto-grow is on.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/10360
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/25043
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/5865
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/5121
example: |
  ~ storage_mb = 131072 -> 65536
lookalike: |
  ~ storage_mb = 131072 -> 262144
