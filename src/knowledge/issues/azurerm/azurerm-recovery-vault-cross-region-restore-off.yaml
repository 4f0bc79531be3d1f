id: azurerm-recovery-vault-cross-region-restore-off
title: Cross-region restore can't be switched off
types: [azurerm_recovery_services_vault]
actions: [update]
match:
  - path: cross_region_restore_enabled
    before: true
    after: { is: zero }
class: replacement
fixed: 3.44.0
warnIfVersionUnknown: true
explanation: >-
  The API has no way to disable cross-region restore on a vault. These providers plan it as an update, and later ones
  plan a new vault.
remedy: >-
  Write `cross_region_restore_enabled = true`, or move the backups to a new vault.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/20373
example: |
  ~ cross_region_restore_enabled = true -> false
lookalike: |
  ~ cross_region_restore_enabled = false -> true
