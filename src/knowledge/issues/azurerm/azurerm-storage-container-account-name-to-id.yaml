id: azurerm-storage-container-account-name-to-id
title: The account's name and its id are one account
types: [azurerm_storage_container, azurerm_storage_share, azurerm_storage_queue, azurerm_storage_table]
match:
  - path: storage_account_id
    before: { is: zero }
    after: { matches: '/storageAccounts/(?<account>[^/]+)$' }
    where:
      - { at: storage_account_name, before: { matches: '^{{account}}$' } }
  - path: storage_account_name
    before: { is: set }
    after: { is: zero }
    where:
      - { at: storage_account_id, after: { matches: '/storageAccounts/{{before}}$' } }
class: cosmetic
introduced: 4.9.0
explanation: >-
  `storage_account_id` succeeds the deprecated `storage_account_name`, and here both point to the same account. If the
  plan replaces the resource over it, the data inside is deleted.
remedy: >-
  Use provider 4.20.0 or later, which migrates containers and shares in place. Otherwise remove the resource from the
  state and import it by its resource manager id.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/27942
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/28020
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/28169
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/30819
example: |
  + storage_account_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Storage/storageAccounts/stshop" # forces replacement
  - storage_account_name = "stshop" -> null # forces replacement
lookalike: |
  + storage_account_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Storage/storageAccounts/stshop" # forces replacement
  - storage_account_name = "starchive" -> null # forces replacement
