id: azurerm-recovery-vault-storage-mode-locked
title: A vault's redundancy is locked by its first backup
types: [azurerm_recovery_services_vault]
actions: [update]
match:
  - path: storage_mode_type
    change: changed
explanation: >-
  Azure changes the redundancy only of a vault that protects nothing yet. Once a machine is registered, the update
  fails with `StorageModelModifyError`.
remedy: >-
  For a vault in use, write its present mode, or create a new vault and protect the items there.
url: https://github.com/hashicorp/terraform-provider-azurerm/pull/8813
example: |
  ~ storage_mode_type = "LocallyRedundant" -> "GeoRedundant"
lookalike: |
  ~ public_network_access_enabled = true -> false
