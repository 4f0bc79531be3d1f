id: azurerm-databricks-public-access-unread
title: An older workspace reports no public access setting
types: [azurerm_databricks_workspace]
match:
  - path: public_network_access_enabled
    change: added
introduced: 2.82.0
explanation: >-
  Workspaces made before this setting existed, or in the portal, don't report it. From 2.82.0 the provider fills in
  its default, and some versions replace the workspace for it.
remedy: Upgrade the provider, or add `public_network_access_enabled` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/15222
example: |
  + public_network_access_enabled = true # forces replacement
lookalike: |
  ~ public_network_access_enabled = true -> false
