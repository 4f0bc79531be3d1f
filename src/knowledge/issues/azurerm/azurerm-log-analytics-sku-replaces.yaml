id: azurerm-log-analytics-sku-replaces
title: A pricing tier needn't replace the workspace
types: [azurerm_log_analytics_workspace]
actions: [replace]
match:
  - path: sku
    change: changed
explanation: >-
  Azure changes a workspace's pricing tier in place. The provider replaces the workspace, with its logs, except between
  `PerGB2018` and `CapacityReservation` from 3.69.0.
remedy: Upgrade the provider, or change the tier in the portal and then in the configuration.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/20646
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/12177
example: |
  ~ sku = "PerGB2018" -> "CapacityReservation" # forces replacement
lookalike: |
  ~ location = "westeurope" -> "northeurope" # forces replacement
