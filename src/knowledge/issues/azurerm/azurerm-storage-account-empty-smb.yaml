id: azurerm-storage-account-empty-smb
title: Azure reports SMB settings that nobody wrote
types: [azurerm_storage_account]
match:
  - path: share_properties.smb
    change: removed
    before: { only: {} }
class: server-default
explanation: >-
  A premium file account always reports that SMB multichannel is off, which the provider reads as an `smb` block. The
  block restricts nothing, so removing it changes nothing.
remedy: Upgrade the provider, or write `smb { multichannel_enabled = false }`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/21182
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/21226
example: |
  ~ share_properties {
      - smb {
          - multichannel_enabled = false -> null
          - versions = [] -> null
        }
    }
lookalike: |
  ~ share_properties {
      - smb {
          - multichannel_enabled = false -> null
          - versions = ["SMB3.1.1"] -> null
        }
    }
