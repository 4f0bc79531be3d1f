id: azurerm-mysql-database-utf8mb3
title: MySQL 8 calls `utf8` by its full name
types: [azurerm_mysql_flexible_database, azurerm_mysql_database]
match:
  - path: charset
    synonyms: [[utf8, utf8mb3]]
  - path: collation
    before: { matches: '^utf8(mb3)?_(?<rules>\w+)$' }
    after: { matches: '^utf8(mb3)?_{{rules}}$' }
class: cosmetic
explanation: >-
  `utf8` is an alias of `utf8mb3`, and MySQL 8 reports the latter. The provider takes it for another character set,
  and drops the database with its data on every apply.
remedy: Write `utf8mb3` in both the charset and the collation.
url: https://github.com/Azure-Samples/azuresandbox/issues/662
example: |
  ~ charset = "utf8mb3" -> "utf8" # forces replacement
  ~ collation = "utf8mb3_general_ci" -> "utf8_general_ci" # forces replacement
lookalike: |
  ~ charset = "utf8mb3" -> "utf8mb4" # forces replacement
  ~ collation = "utf8mb3_general_ci" -> "utf8mb4_general_ci" # forces replacement
