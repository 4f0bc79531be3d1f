id: azurerm-postgresql-version-replaces
title: A new major version replaces the server
types: [azurerm_postgresql_flexible_server]
actions: [replace]
match:
  - path: version
    change: changed
explanation: >-
  The plan deletes the server, with its databases, to get another major version. Azure can upgrade a server in place,
  though it can't downgrade one.
remedy: >-
  For an upgrade, use a current provider, or set `create_mode = "Update"` on an older one. If the server was upgraded in
  the portal, write its new version.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/25184
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/30949
example: |
  ~ version = "14" -> "16" # forces replacement
lookalike: |
  ~ name = "orders" -> "sales" # forces replacement
