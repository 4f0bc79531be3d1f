id: azurerm-mysql-minimum-tls-ignored
title: The minimum TLS version isn't applied
types: [azurerm_mysql_server]
actions: [update]
match:
  - path: ssl_minimal_tls_version_enforced
    before: TLSEnforcementDisabled
alerts: [silently-ignored]
fixed: 2.19.0
explanation: >-
  These providers don't send the minimum version. The apply succeeds, the server still accepts older protocols, and
  the diff returns.
remedy: >-
  Upgrade the provider, and set `ssl_enforcement_enabled = true`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/7228
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/7837
example: |
  ~ ssl_minimal_tls_version_enforced = "TLSEnforcementDisabled" -> "TLS1_2"
lookalike: |
  ~ backup_retention_days = 7 -> 14
