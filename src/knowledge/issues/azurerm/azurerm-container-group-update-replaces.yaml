id: azurerm-container-group-update-replaces
title: A container group is replaced for most edits
types: [azurerm_container_group]
actions: [replace]
match:
  - path: container.image
    after: { not: { is: unknown } }
  - path: container.environment_variables
    after: { not: { is: unknown } }
  - path: container.secure_environment_variables
    after: { not: { is: unknown } }
explanation: >-
  The provider deletes the group for a new image or variable, although Azure can redeploy it in place. The group can
  come back with another IP address.
remedy: Reach the group by its DNS label, and keep its data in a mounted share.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/30679
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/21308
example: |
  ~ container {
      ~ image = "shop:1.4" -> "shop:1.5" # forces replacement
    }
lookalike: |
  ~ os_type = "Linux" -> "Windows" # forces replacement
