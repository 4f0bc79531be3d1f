id: azurerm-managed-disk-encryption-settings
title: Disk encryption was turned on by an extension
types: [azurerm_managed_disk]
match:
  - path: encryption_settings
    change: removed
class: real
explanation: >-
  The Azure Disk Encryption extension writes these settings to the disks of its machine. The disk resource reads them as
  something to remove, which can force a new, empty disk.
remedy: Add `encryption_settings` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/5102
example: |
  - encryption_settings {
      - enabled = true -> null
    }
lookalike: |
  + encryption_settings {
      + enabled = true
    }
