id: azurerm-application-insights-workspace-replaces
title: Moving to a workspace needn't lose the telemetry
types: [azurerm_application_insights]
actions: [replace]
match:
  - path: workspace_id
    after: { is: set }
fixed: 3.49.0
explanation: >-
  Azure can attach a workspace to a component, or change it, in place. These providers replace the component, which
  drops its data and changes its instrumentation key.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/20968
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/20124
example: |
  + workspace_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.OperationalInsights/workspaces/log-shop" # forces replacement
lookalike: |
  ~ application_type = "web" -> "java" # forces replacement
