id: azurerm-storage-account-key-removed
title: The account drops a key set by another resource
types: [azurerm_storage_account]
actions: [update]
match:
  - path: customer_managed_key
    change: removed
class: real
introduced: 3.0.0
explanation: >-
  The account's own `customer_managed_key` block is authoritative. If the key comes from
  `azurerm_storage_account_customer_managed_key`, this apply takes it off, and the next one puts it back.
remedy: Add `customer_managed_key` to the account's `ignore_changes`, or move the key into the account.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16085
example: |
  - customer_managed_key {
      - key_vault_key_id = "https://kv-shop.vault.azure.net/keys/blobs" -> null
    }
lookalike: |
  + customer_managed_key {
      + key_vault_key_id = "https://kv-shop.vault.azure.net/keys/blobs"
    }
