id: azurerm-subnet-delegation-actions
title: Azure chooses a delegation's actions
types: [azurerm_subnet, azurerm_virtual_network]
match:
  - path: delegation.service_delegation.actions
    where:
      - { at: name, changed: false, orHidden: true }
  - path: subnet.delegation.service_delegation.actions
    where:
      - { at: name, changed: false, orHidden: true }
class: server-default
explanation: >-
  The actions of a delegated service are read-only in the API: Azure fills in the service's own list whatever it is
  sent. Leaving them out, or listing others, never converges.
remedy: Copy the list from the state into `actions`, or ignore changes to it.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/5975
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/5476
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/19521
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/4599
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/3730
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/33481
example: |
  ~ delegation {
        name = "web"
      ~ service_delegation {
          ~ actions = [
              - "Microsoft.Network/virtualNetworks/subnets/action",
            ]
            name = "Microsoft.Web/serverFarms"
        }
    }
lookalike: |
  ~ delegation {
        name = "web"
      ~ service_delegation {
          ~ actions = [
              - "Microsoft.Network/virtualNetworks/subnets/action",
            ]
          ~ name = "Microsoft.Web/serverFarms" -> "Microsoft.App/environments"
        }
    }
