id: azurerm-key-vault-retention-days
title: The soft delete period is set only once
types: [azurerm_key_vault]
actions: [update]
match:
  - path: soft_delete_retention_days
    change: changed
    before: { is: set }
alerts: [apply-may-fail]
explanation: >-
  A vault's retention period can't be modified after it has been set. The provider plans an update and then fails it.
remedy: Write the vault's present period in the configuration, or create a vault with another name.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/19006
example: |
  ~ soft_delete_retention_days = 7 -> 90
lookalike: |
  + soft_delete_retention_days = 90
