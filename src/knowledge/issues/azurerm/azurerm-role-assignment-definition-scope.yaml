id: azurerm-role-assignment-definition-scope
title: One role definition has an id in each scope
types: [azurerm_role_assignment, azurerm_pim_*_role_assignment]
match:
  - path: role_definition_id
    before: { matches: '/roleDefinitions/(?<role>[0-9a-fA-F-]{36})$' }
    after: { matches: '/roleDefinitions/{{role}}(\|.*)?$' }
class: cosmetic
explanation: >-
  Azure returns a role definition's id with the subscription of the assignment in front. The GUID at the end identifies
  the role and is the same here, so the replacement only removes access for a moment.
remedy: >-
  Give the `azurerm_role_definition` data source a `scope`, put the subscription in front of the id, or use
  `role_definition_name`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/4847
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/19847
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/8764
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/3398
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/1454
example: |
  ~ role_definition_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/providers/Microsoft.Authorization/roleDefinitions/7e2d9a41-3c58-4f6b-a1d0-52b8e6c4f937" -> "/providers/Microsoft.Authorization/roleDefinitions/7e2d9a41-3c58-4f6b-a1d0-52b8e6c4f937" # forces replacement
lookalike: |
  ~ role_definition_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/providers/Microsoft.Authorization/roleDefinitions/7e2d9a41-3c58-4f6b-a1d0-52b8e6c4f937" -> "/providers/Microsoft.Authorization/roleDefinitions/b94c1f60-8a27-4d35-9e4b-07d3a5f2c816" # forces replacement
