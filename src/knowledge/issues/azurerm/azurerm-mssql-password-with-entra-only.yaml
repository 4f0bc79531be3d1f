id: azurerm-mssql-password-with-entra-only
title: The SQL password can't change under Entra-only authentication
types: [azurerm_mssql_server]
actions: [update]
match:
  - path: administrator_login_password
    where:
      - { at: azuread_administrator.azuread_authentication_only, before: true }
alerts: [apply-may-fail]
explanation: >-
  Azure rejects a new administrator password while the server accepts only Microsoft Entra logins. That holds even if
  the same apply turns the restriction off.
remedy: Turn off `azuread_authentication_only` in an apply of its own, or ignore changes to the password.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/14348
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/25116
example: |
  ~ administrator_login_password = (sensitive value)
  ~ azuread_administrator {
      ~ azuread_authentication_only = true -> false
    }
lookalike: |
  ~ administrator_login_password = (sensitive value)
  ~ azuread_administrator {
      ~ azuread_authentication_only = false -> true
    }
