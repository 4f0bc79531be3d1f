id: azurerm-role-assignment-scope-case
title: The scope is spelled in two cases
types: [azurerm_role_assignment]
match:
  - path: scope
    same: case
class: cosmetic
explanation: >-
  Azure keeps the scope in the case that its creator used, such as `resourcegroups`, and ignores case when it checks
  access. The provider compares it exactly, so an imported assignment is revoked and granted again.
remedy: Write the scope as the state has it, or add `scope` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/24434
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/16213
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/31623
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/32031
example: |
  ~ scope = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/RG-SHOP/providers/Microsoft.ContainerService/managedClusters/shop" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.ContainerService/managedClusters/shop" # forces replacement
lookalike: |
  ~ scope = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/RG-SHOP/providers/Microsoft.ContainerService/managedClusters/shop" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-store/providers/Microsoft.ContainerService/managedClusters/shop" # forces replacement
