id: azurerm-backup-vm-id-case
title: Backup returns ids in another case
types: [azurerm_backup_protected_vm]
match:
  - path: source_vm_id
    same: case
  - path: backup_policy_id
    same: case
class: cosmetic
explanation: >-
  Azure's APIs disagree on the case of a resource group's name inside an id. The machine and the policy are the same,
  but a replacement can delete the machine's recovery points.
remedy: Write the id as the state has it, or add it to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/24232
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/12668
example: |
  ~ source_vm_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/RG-SHOP/providers/Microsoft.Compute/virtualMachines/web" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Compute/virtualMachines/web" # forces replacement
lookalike: |
  ~ source_vm_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/RG-SHOP/providers/Microsoft.Compute/virtualMachines/web" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-store/providers/Microsoft.Compute/virtualMachines/web" # forces replacement
