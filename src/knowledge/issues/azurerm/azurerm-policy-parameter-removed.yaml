id: azurerm-policy-parameter-removed
title: A policy's parameter can't be removed or renamed
types: [azurerm_policy_definition, azurerm_policy_set_definition, azurerm_management_group_policy_set_definition]
actions: [update]
match:
  - path: parameters.*
    change: removed
class: replacement
alerts: [apply-may-fail]
explanation: >-
  Azure refuses an update that drops one of a definition's parameters, and a rename counts as that. Recent providers
  plan a new definition when there are fewer parameters, but still plan a rename as an update.
remedy: >-
  Keep the old parameter with a default, or replace the definition and its assignments on purpose.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/13991
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/2422
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/31965
example: |
  ~ parameters = jsonencode(
      ~ {
          - region = {
              - type = "String"
            }
          + location = {
              + type = "String"
            }
        }
    )
lookalike: |
  ~ parameters = jsonencode(
      ~ {
          ~ region = {
              - defaultValue = "westeurope"
                type = "String"
            }
        }
    )
