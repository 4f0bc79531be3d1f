id: azurerm-storage-account-cross-tenant-default
title: The default for cross-tenant replication has changed
types: [azurerm_storage_account]
actions: [update]
match:
  - path: cross_tenant_replication_enabled
    after: true
class: real
explanation: >-
  Provider 3.x defaults this to true, and Azure to false for newer accounts. Applying it lets object replication copy
  the account's data to other tenants.
remedy: Write `cross_tenant_replication_enabled = false`, which is also the default from 4.0.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/17302
alsoReported:
  - https://github.com/Azure-Terraform/terraform-azurerm-storage-account/pull/75
example: |
  ~ cross_tenant_replication_enabled = false -> true
lookalike: |
  ~ cross_tenant_replication_enabled = true -> false
