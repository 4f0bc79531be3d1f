id: azurerm-logic-app-connections-removed
title: The workflow loses its API connections
types: [azurerm_logic_app_workflow]
match:
  - path: parameters.$connections
    change: removed
  - path: workflow_parameters.$connections
    change: removed
class: real
explanation: >-
  The designer and ARM templates store a workflow's connectors in the `$connections` parameter. Terraform removes
  parameters that it doesn't know, and the actions that use them stop working.
remedy: Ignore changes to `parameters` and `workflow_parameters`, or write `$connections` in both.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/9222
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/11505
example: |
  ~ parameters = {
      - "$connections" = "{}" -> null
    }
lookalike: |
  ~ parameters = {
      - "region" = "{}" -> null
    }
