id: azurerm-dns-name-case
title: Azure DNS returns names in lower case
types: [azurerm_private_dns_zone_virtual_network_link, azurerm_dns_zone, azurerm_dns_*_record]
match:
  - path: name
    same: case
  - path: zone_name
    same: case
  - path: target_resource_id
    same: case
class: cosmetic
explanation: >-
  Azure DNS stores the names of zones, records and network links in lower case. A name with capitals never matches, and
  the resource is replaced on every apply.
remedy: Write the name in lower case.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/5985
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/1229
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/24138
  - https://github.com/Azure/azure-rest-api-specs/issues/10933
example: |
  ~ name = "hub-link" -> "Hub-Link" # forces replacement
lookalike: |
  ~ name = "hub-link" -> "Spoke-Link" # forces replacement
