id: azurerm-storage-account-large-shares-replaces
title: Switching off large file shares deletes the account
types: [azurerm_storage_account]
actions: [replace]
match:
  - path: large_file_share_enabled
    before: true
    after: { is: zero }
explanation: >-
  Large file shares can't be disabled, so the provider plans a new, empty account. Azure now turns them on by itself,
  and can do so for the new account too.
remedy: >-
  Leave `large_file_share_enabled` out, or write `true`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/26389
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/26968
example: |
  ~ large_file_share_enabled = true -> false # forces replacement
lookalike: |
  ~ account_tier = "Standard" -> "Premium" # forces replacement
