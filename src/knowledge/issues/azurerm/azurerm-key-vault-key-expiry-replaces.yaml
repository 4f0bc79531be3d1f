id: azurerm-key-vault-key-expiry-replaces
title: A key is replaced over its expiry date
types: [azurerm_key_vault_key]
actions: [replace]
match:
  - path: expiration_date
    before: { is: set }
introduced: 3.74.0
explanation: >-
  An expiry date can't be removed from a key, so the provider plans a new key, and before 4.8.0 it did so for some
  changed dates too. A rotation policy sets the date by itself. Data encrypted with the old key needs that key.
remedy: >-
  Add `expiration_date` to `ignore_changes` where a rotation policy manages it, and use provider 4.8.0 or later.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/22838
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/24965
example: |
  - expiration_date = "2027-06-01T00:00:00Z" -> null # forces replacement
lookalike: |
  ~ key_size = 2048 -> 4096 # forces replacement
