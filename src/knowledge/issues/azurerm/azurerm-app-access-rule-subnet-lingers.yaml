id: azurerm-app-access-rule-subnet-lingers
title: A rule keeps the subnet of the one that stood in its place
types: [azurerm_app_service, azurerm_function_app, azurerm_app_service_slot, azurerm_function_app_slot]
actions: [update]
match:
  - path: site_config.ip_restriction.ip_address
    change: added
    where:
      - { at: virtual_network_subnet_id, before: { is: set } }
explanation: >-
  Rules are compared by position, and a subnet id that isn't written keeps its old value. A rule that moves into this
  place ends up with both an address and a subnet, which is rejected.
remedy: Add new rules at the end of the list, or move to the `azurerm_linux_*` and `azurerm_windows_*` app resources.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/8768
example: |
  ~ site_config {
      ~ ip_restriction {
          + ip_address = "198.51.100.0/24"
            virtual_network_subnet_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/virtualNetworks/hub/subnets/apps"
        }
    }
lookalike: |
  ~ site_config {
      ~ ip_restriction {
          + ip_address = "198.51.100.0/24"
            name = "office"
        }
    }
