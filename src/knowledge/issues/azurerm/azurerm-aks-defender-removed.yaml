id: azurerm-aks-defender-removed
title: Defender for Containers is switched off
types: [azurerm_kubernetes_cluster]
actions: [update]
match:
  - path: microsoft_defender
    change: removed
class: real
explanation: >-
  Defender for Cloud or an Azure Policy often adds this block after the cluster is made. The apply removes the sensor,
  and the policy puts it back later.
remedy: Write the block with the same workspace, or add `microsoft_defender` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/17663
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/17306
  - https://github.com/Azure/terraform-azurerm-aks/issues/329
  - https://github.com/Azure/terraform-azurerm-aks/issues/495
example: |
  - microsoft_defender {
      - log_analytics_workspace_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.OperationalInsights/workspaces/default" -> null
    }
lookalike: |
  + microsoft_defender {
      + log_analytics_workspace_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.OperationalInsights/workspaces/default"
    }
