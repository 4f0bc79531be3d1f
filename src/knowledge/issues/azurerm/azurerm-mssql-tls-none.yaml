id: azurerm-mssql-tls-none
title: '`None` and `Disabled` both mean no minimum TLS version'
types: [azurerm_mssql_server]
match:
  - path: minimum_tls_version
    synonyms: [[None, Disabled]]
class: cosmetic
fixed: 3.60.0
explanation: >-
  The API began to return `None` for a server without a minimum version, which the provider calls `Disabled`.
remedy: Upgrade the provider, and consider requiring TLS 1.2.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/21882
example: |
  ~ minimum_tls_version = "None" -> "Disabled"
lookalike: |
  ~ minimum_tls_version = "1.2" -> "Disabled"
