id: azurerm-mssql-pool-maintenance-window
title: A pooled database has its pool's maintenance window
types: [azurerm_mssql_database]
match:
  - path: maintenance_configuration_name
    change: changed
    after: SQL_Default
    where:
      - { at: elastic_pool_id, after: { is: set }, orHidden: true }
explanation: >-
  A database in an elastic pool reports the pool's window, which older providers compare with their own default.
  Outside a pool, this diff really moves the window.
remedy: Upgrade the provider, or ignore changes to `maintenance_configuration_name` on pooled databases.
url: https://github.com/hashicorp/terraform-provider-azurerm/pull/18321
example: |
  ~ maintenance_configuration_name = "SQL_EastUS_DB_1" -> "SQL_Default"
    # (12 unchanged attributes hidden)
lookalike: |
  ~ maintenance_configuration_name = "SQL_EastUS_DB_1" -> "SQL_EastUS_DB_2"
    # (12 unchanged attributes hidden)
