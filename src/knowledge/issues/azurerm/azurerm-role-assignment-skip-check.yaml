id: azurerm-role-assignment-skip-check
title: The directory check matters only at creation
types: [azurerm_role_assignment]
match:
  - path: skip_service_principal_aad_check
    before: { is: 'null' }
    after: false
class: server-default
explanation: >-
  This flag only changes how the assignment is created, and Azure doesn't store it. Provider 1.34.0 added it in a way
  that replaced every existing assignment.
remedy: Use provider 1.35.0 or later.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/4393
example: |
  + skip_service_principal_aad_check = false # forces replacement
lookalike: |
  ~ role_definition_name = "Reader" -> "Owner" # forces replacement
