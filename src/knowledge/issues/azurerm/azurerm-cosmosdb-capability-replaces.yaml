id: azurerm-cosmosdb-capability-replaces
title: A capability replaces the account
types: [azurerm_cosmosdb_account]
actions: [replace]
match:
  - path: capabilities
    change: added
  - path: capabilities
    change: removed
explanation: >-
  The provider replaces an account, with its data, for any capability that it doesn't know to be changeable. Azure adds
  some by itself, such as `EnableMongo`, and can switch others in place.
remedy: >-
  List every capability that the account has. Use provider 3.36.0 or later, or make the change with the CLI first.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/18222
example: |
  + capabilities { # forces replacement
      + name = "DisableRateLimitingResponses"
    }
lookalike: |
  ~ kind = "MongoDB" -> "GlobalDocumentDB" # forces replacement
