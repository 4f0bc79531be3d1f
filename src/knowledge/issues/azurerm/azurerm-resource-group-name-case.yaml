id: azurerm-resource-group-name-case
title: Resource group names ignore case
types: [azurerm_managed_disk, azurerm_*]
match:
  - path: resource_group_name
    same: case
class: cosmetic
explanation: >-
  Azure treats resource group names as equal whatever their case, and some APIs, such as that for disks, return the name
  in capitals. The provider compares it exactly and plans a new resource.
remedy: Write the name as the state has it, or add `resource_group_name` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16583
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/24808
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/5936
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/10077
  - https://github.com/hashicorp/terraform/issues/18473
example: |
  ~ resource_group_name = "RG-SHOP" -> "rg-shop" # forces replacement
lookalike: |
  ~ resource_group_name = "RG-SHOP" -> "rg-store" # forces replacement
