id: azurerm-alert-action-group-case
title: An action group's id is spelled in two cases
types: [azurerm_monitor_metric_alert, azurerm_monitor_activity_log_alert]
match:
  - path: action.action_group_id
    same: case
class: cosmetic
explanation: >-
  Azure Monitor returns an action group's id in another case than the group's own resource has. It is the same group,
  but the whole `action` block is reprinted.
remedy: Upgrade the provider, or spell the id as the state has it.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/14101
example: |
  - action {
      - action_group_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/microsoft.insights/actionGroups/oncall" -> null
    }
  + action {
      + action_group_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Insights/actionGroups/oncall"
    }
lookalike: |
  - action {
      - action_group_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/microsoft.insights/actionGroups/oncall" -> null
    }
  + action {
      + action_group_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Insights/actionGroups/nobody"
    }
