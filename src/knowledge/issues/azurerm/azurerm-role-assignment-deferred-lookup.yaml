id: azurerm-role-assignment-deferred-lookup
title: A postponed lookup replaces the role assignment
types: [azurerm_role_assignment, azurerm_key_vault_access_policy]
actions: [replace]
match:
  - path: scope
    before: { is: set }
    after: { is: unknown }
  - path: principal_id
    before: { is: set }
    after: { is: unknown }
  - path: object_id
    before: { is: set }
    after: { is: unknown }
explanation: >-
  A data source that depends on a changing resource or module is read only at apply, so this value is unknown and forces
  a replacement. It often turns out the same, and access is lost in between.
remedy: Take the id from the resource itself, and remove `depends_on` from the module or data source.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/15557
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/13152
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/12732
  - https://github.com/Azure/terraform-azurerm-aks/issues/551
example: |
  ~ principal_id = "7e2d9a41-3c58-4f6b-a1d0-52b8e6c4f937" -> (known after apply) # forces replacement
lookalike: |
  ~ principal_id = "7e2d9a41-3c58-4f6b-a1d0-52b8e6c4f937" -> "b94c1f60-8a27-4d35-9e4b-07d3a5f2c816" # forces replacement
