id: azurerm-storage-account-namespace-replaces
title: Turning on the hierarchical namespace deletes the account
types: [azurerm_storage_account]
actions: [replace]
match:
  - path: is_hns_enabled
    before: { is: zero }
    after: true
explanation: >-
  The provider replaces the account, with all its data, to enable the hierarchical namespace. Azure has a one-way
  migration that keeps it.
remedy: Run `az storage account hns-migration start`, and then set `is_hns_enabled = true`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/26522
example: |
  ~ is_hns_enabled = false -> true # forces replacement
lookalike: |
  ~ account_tier = "Standard" -> "Premium" # forces replacement
