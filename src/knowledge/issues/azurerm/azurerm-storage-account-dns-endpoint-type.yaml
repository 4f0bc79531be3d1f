id: azurerm-storage-account-dns-endpoint-type
title: Older accounts have standard endpoints
types: [azurerm_storage_account]
match:
  - path: dns_endpoint_type
    before: { is: zero }
    after: Standard
class: server-default
introduced: 3.97.0
explanation: >-
  Provider 3.97.0 added `dns_endpoint_type` with a default that forces replacement, and Azure returns nothing for older
  accounts. They have standard endpoints already. Replacing the account deletes its data.
remedy: Use provider 3.97.1 or later, and plan with a refresh so that the state gains the value.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/25374
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/25424
example: |
  + dns_endpoint_type = "Standard" # forces replacement
lookalike: |
  + dns_endpoint_type = "AzureDnsZone" # forces replacement
