id: azurerm-role-assignment-scope-slash
title: The scope differs by an outer slash
types: [azurerm_role_assignment]
match:
  - path: scope
    before: { matches: '^/?(?<scope>subscriptions/.*[^/])/?$' }
    after: { matches: '^/?{{scope}}/?$' }
class: cosmetic
explanation: >-
  Azure returns a scope with one slash in front and none at the end, however it was written. The assignment is
  replaced on every run and covers the same resources.
remedy: Write the scope as the state has it.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/23593
example: |
  ~ scope = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/" # forces replacement
lookalike: |
  ~ scope = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/" # forces replacement
