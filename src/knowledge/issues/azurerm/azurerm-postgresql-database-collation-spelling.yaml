id: azurerm-postgresql-database-collation-spelling
title: One collation is spelled in two ways
types: [azurerm_postgresql_flexible_server_database, azurerm_postgresql_database]
match:
  - path: collation
    before: { matches: '^(?<locale>\w+)\.[uU][tT][fF]-?8$' }
    after: { matches: '^{{locale}}\.[uU][tT][fF]-?8$' }
  - path: charset
    same: case
class: cosmetic
explanation: >-
  Azure returns `en_US.utf8` for `en_US.UTF8`, and the provider compares them exactly. The collation is the same, and
  replacing the database deletes its data.
remedy: Write the collation as the state has it.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/22675
example: |
  ~ collation = "en_US.utf8" -> "en_US.UTF8" # forces replacement
lookalike: |
  ~ collation = "en_US.utf8" -> "de_DE.utf8" # forces replacement
