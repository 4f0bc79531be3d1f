id: azurerm-subnet-delegation-swapped
title: A delegation that is in use can't be changed
types: [azurerm_subnet]
actions: [update]
match:
  - path: delegation.service_delegation.name
    change: changed
explanation: >-
  The provider plans another delegated service as an update. Azure refuses it while the old service still has resources
  or a link in the subnet.
remedy: Remove the old service's resources first, or delegate a new subnet.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/10477
example: |
  ~ delegation {
      ~ service_delegation {
          ~ name = "Microsoft.Web/serverFarms" -> "Microsoft.App/environments"
        }
    }
lookalike: |
  ~ delegation {
      ~ name = "web" -> "apps"
    }
