id: azurerm-storage-account-resource-access-removed
title: A resource loses its way through the firewall
types: [azurerm_storage_account, azurerm_storage_account_network_rules]
actions: [update]
match:
  - path: network_rules.private_link_access
    change: removed
  - path: private_link_access
    change: removed
class: real
explanation: >-
  Resource access rules are often added outside Terraform, such as by Defender for Storage for its scanner. The apply
  removes the rule, and that service can't reach the account until it is put back.
remedy: Write the `private_link_access` block in the configuration, or ignore changes to it.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/11779
example: |
  ~ network_rules {
      - private_link_access {
          - endpoint_resource_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/providers/Microsoft.Security/datascanners/storageDataScanner" -> null
        }
    }
lookalike: |
  ~ network_rules {
      + private_link_access {
          + endpoint_resource_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/providers/Microsoft.Security/datascanners/storageDataScanner"
        }
    }
