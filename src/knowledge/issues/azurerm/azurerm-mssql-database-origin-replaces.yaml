id: azurerm-mssql-database-origin-replaces
title: A database is replaced over how it was made
types: [azurerm_mssql_database]
actions: [replace]
match:
  - path: create_mode
    after: { not: { is: unknown } }
  - path: creation_source_database_id
    after: { not: { is: unknown } }
  - path: secondary_type
    after: { not: { is: unknown } }
  - path: creation_source_database_id
    after: { is: unknown }
explanation: >-
  These arguments say how the database came to be, and Azure doesn't return all of them. An import, a failover or
  tidying the configuration changes them, and the provider then drops the database.
remedy: Ignore changes to `create_mode`, `creation_source_database_id` and `secondary_type`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16600
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/28589
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/25444
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/11024
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/22407
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/27924
example: |
  ~ create_mode = "Copy" -> "Default" # forces replacement
lookalike: |
  ~ collation = "Latin1_General_CI_AS" -> "Latin1_General_CS_AS" # forces replacement
