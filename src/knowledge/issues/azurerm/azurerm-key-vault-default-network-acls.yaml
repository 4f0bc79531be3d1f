id: azurerm-key-vault-default-network-acls
title: Network rules that allow everything are the default
types: [azurerm_key_vault]
match:
  - path: network_acls
    change: added
    after: { only: { default_action: Allow, bypass: AzureServices } }
class: server-default
explanation: >-
  Azure returns no network rules for a vault that is open to all networks. A block that says the same is added on every
  plan, and the vault is open before and after.
remedy: Remove the block, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/2164
example: |
  + network_acls {
      + bypass = "AzureServices"
      + default_action = "Allow"
    }
lookalike: |
  + network_acls {
      + bypass = "AzureServices"
      + default_action = "Deny"
    }
