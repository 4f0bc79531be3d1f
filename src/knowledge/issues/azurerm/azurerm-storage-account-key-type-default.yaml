id: azurerm-storage-account-key-type-default
title: A new argument states the usual key type
types: [azurerm_storage_account]
match:
  - path: queue_encryption_key_type
    before: { is: zero }
    after: Service
  - path: table_encryption_key_type
    before: { is: zero }
    after: Service
class: server-default
introduced: 2.86.0
explanation: >-
  Provider 2.86.0 added these arguments with the default `Service`, which is what Azure uses unless told otherwise. An
  older state has no value, so the plan replaces the account and deletes its data.
remedy: Upgrade the provider and refresh, or add both arguments to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/14279
example: |
  + queue_encryption_key_type = "Service" # forces replacement
  + table_encryption_key_type = "Service" # forces replacement
lookalike: |
  + queue_encryption_key_type = "Account" # forces replacement
  + table_encryption_key_type = "Account" # forces replacement
