id: azurerm-workspace-id-case
title: A workspace id is spelled in two cases
types:
  [
    azurerm_monitor_diagnostic_setting,
    azurerm_log_analytics_*,
    azurerm_application_insights,
    azurerm_kubernetes_cluster,
    azurerm_security_center_workspace,
    azurerm_sentinel_*,
  ]
match:
  - path: '**.log_analytics_workspace_id'
    same: case
  - path: workspace_id
    same: case
  - path: workspace_resource_id
    same: case
  - path: target_resource_id
    same: case
class: cosmetic
explanation: >-
  Azure's APIs disagree on the case of `resourceGroups` and `Microsoft.OperationalInsights`, and provider versions have
  normalised them differently. Both ids name the same resource.
remedy: Upgrade the provider, or `replace()` the segments that differ.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/10857
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/11099
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/10203
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/10165
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/12246
example: |
  ~ log_analytics_workspace_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.OperationalInsights/workspaces/log-shop" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourcegroups/rg-shop/providers/microsoft.operationalinsights/workspaces/log-shop"
lookalike: |
  ~ log_analytics_workspace_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.OperationalInsights/workspaces/log-shop" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourcegroups/rg-shop/providers/microsoft.operationalinsights/workspaces/log-audit"
