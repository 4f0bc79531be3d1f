id: azurerm-storage-account-default-network-rules
title: Network rules that allow everything aren't read back
types: [azurerm_storage_account]
match:
  - path: network_rules
    change: added
    after:
      {
        has:
          {
            default_action: Allow,
            bypass: { every: AzureServices },
            ip_rules: { is: empty },
            virtual_network_subnet_ids: { is: empty },
            private_link_access: { is: empty },
          },
      }
  - path: network_rules
    change: added
    after:
      {
        has:
          {
            default_action: Allow,
            bypass: { every: AzureServices },
            ip_rules: { is: unknown },
            virtual_network_subnet_ids: { is: unknown },
            private_link_access: { is: empty },
          },
      }
  - path: network_rules
    change: added
    after:
      {
        has:
          {
            default_action: Allow,
            bypass: { is: unknown },
            ip_rules: { is: unknown },
            virtual_network_subnet_ids: { is: unknown },
            private_link_access: { is: empty },
          },
      }
class: server-default
explanation: >-
  The provider leaves `network_rules` out of the state when they equal Azure's default of allowing all networks. A block
  that says the same is new on every plan, and the account is open before and after.
remedy: Remove the block, or set `default_action = "Deny"` if the account should be restricted.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/26854
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/27252
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/27639
  - https://github.com/Azure/terraform-azurerm-avm-res-storage-storageaccount/issues/319
example: |
  + network_rules {
      + bypass = [
          + "AzureServices",
        ]
      + default_action = "Allow"
    }
lookalike: |
  + network_rules {
      + bypass = [
          + "AzureServices",
        ]
      + default_action = "Deny"
    }
