id: azurerm-disk-encryption-set-removed
title: The provider won't go back to a platform key
types: [azurerm_managed_disk, azurerm_windows_virtual_machine, azurerm_linux_virtual_machine]
actions: [update]
match:
  - path: disk_encryption_set_id
    before: { is: set }
    after: { is: zero }
  - path: os_disk.disk_encryption_set_id
    before: { is: set }
    after: { is: zero }
alerts: [apply-may-fail]
explanation: >-
  A disk can be added to a disk encryption set in place, but the provider stops with an error when asked to take it out
  again.
remedy: Write the encryption set in the configuration, or change the disk's encryption with the CLI first.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/6184
example: |
  - disk_encryption_set_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Compute/diskEncryptionSets/des-shop" -> null
lookalike: |
  + disk_encryption_set_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Compute/diskEncryptionSets/des-shop"
