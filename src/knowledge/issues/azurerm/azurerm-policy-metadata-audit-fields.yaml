id: azurerm-policy-metadata-audit-fields
title: Azure records who changed a policy in its metadata
types:
  [
    azurerm_policy_definition,
    azurerm_policy_set_definition,
    azurerm_*_policy_assignment,
    azurerm_policy_assignment,
    azurerm_management_group_policy_set_definition,
  ]
match:
  - path: metadata.createdBy
    change: removed
  - path: metadata.createdOn
    change: removed
  - path: metadata.updatedBy
    change: removed
  - path: metadata.updatedOn
    change: removed
  - path: metadata.assignedBy
    change: removed
class: server-default
explanation: >-
  Azure writes the author and time of each change into `metadata`. The apply sends the document without them, and Azure
  adds them again.
remedy: Upgrade the provider, which leaves these keys out of the comparison, or ignore changes to `metadata`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/5014
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/3500
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/2938
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/14380
example: |
  ~ metadata = jsonencode(
      ~ {
          - createdOn = "2026-03-02T09:15:00Z"
            # (1 unchanged attribute hidden)
        }
    )
lookalike: |
  ~ metadata = jsonencode(
      ~ {
          - category = "Tags"
            # (1 unchanged attribute hidden)
        }
    )
