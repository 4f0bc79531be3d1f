id: azurerm-private-endpoint-policy-zone-group
title: The endpoint's DNS records are removed
types: [azurerm_private_endpoint]
actions: [update]
match:
  - path: private_dns_zone_group
    change: removed
class: real
explanation: >-
  In landing zones an Azure Policy attaches the DNS zone group after the endpoint is made. Removing it deletes the
  private records, and clients resolve the public address until the policy runs again.
remedy: Add `private_dns_zone_group` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/24681
alsoReported:
  - https://github.com/aztfmod/terraform-azurerm-caf/issues/1204
  - https://github.com/aztfmod/terraform-azurerm-caf/issues/559
  - https://github.com/Azure/terraform-azurerm-avm-res-keyvault-vault/issues/32
example: |
  - private_dns_zone_group {
      - name = "deployedByPolicy" -> null
    }
lookalike: |
  + private_dns_zone_group {
      + name = "deployedByPolicy"
    }
