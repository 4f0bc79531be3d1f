id: azurerm-application-insights-workspace-removed
title: The workspace can't be removed
types: [azurerm_application_insights]
actions: [update]
match:
  - path: workspace_id
    before: { is: set }
    after: { is: zero }
alerts: [apply-may-fail]
fixed: 4.28.0
warnIfVersionUnknown: true
explanation: >-
  Azure attaches a workspace to classic components, and to new ones that name none. It can't be taken off again, so the
  provider fails the apply.
remedy: Write the workspace's id in the configuration, or upgrade the provider, which then keeps it.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/15576
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/29396
example: |
  - workspace_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.OperationalInsights/workspaces/managed-appi-shop-ws" -> null
lookalike: |
  + workspace_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.OperationalInsights/workspaces/managed-appi-shop-ws"
