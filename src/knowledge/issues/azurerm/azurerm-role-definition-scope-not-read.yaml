id: azurerm-role-definition-scope-not-read
title: A role definition's scope isn't read back
types: [azurerm_role_definition]
actions: [replace]
match:
  - path: scope
    before: { is: set }
    after: { is: set }
    where:
      - { at: assignable_scopes, changed: false, orHidden: true }
  - path: scope
    before: { is: zero }
introduced: 2.16.0
fixed: 2.27.0
explanation: >-
  Azure doesn't return the scope at which a role was defined, and these providers guessed it from the id. A role on a
  resource group or management group was replaced on every apply.
remedy: Upgrade the provider, which keeps the scope in the resource's id.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/7549
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/8343
example: |
  ~ scope = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop" # forces replacement
lookalike: |
  ~ description = "Reads zones" -> "Reads DNS zones"
