id: azurerm-postgresql-write-only-password-not-sent
title: Turning on passwords fails with a write-only password
types: [azurerm_postgresql_flexible_server]
actions: [update]
match:
  - path: authentication.password_auth_enabled
    before: false
    after: true
    where:
      - { at: /administrator_password_wo_version, after: { is: set } }
alerts: [apply-may-fail]
fixed: 4.39.0
explanation: >-
  When they turn on password authentication, these providers send an empty password in place of
  `administrator_password_wo`, and Azure rejects the request.
remedy: >-
  Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/29447
example: |
  + administrator_password_wo_version = 1
  ~ authentication {
      ~ password_auth_enabled = false -> true
    }
lookalike: |
  ~ authentication {
      ~ password_auth_enabled = false -> true
    }
