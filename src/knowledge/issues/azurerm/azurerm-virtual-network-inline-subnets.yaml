id: azurerm-virtual-network-inline-subnets
title: Inline subnets delete the ones defined elsewhere
types: [azurerm_virtual_network]
actions: [update]
match:
  - path: subnet
    change: removed
class: real
explanation: >-
  A network with any inline `subnet` owns the whole list. Subnets made by `azurerm_subnet` resources are deleted by this
  apply and created again by the next.
remedy: "Define all the network's subnets in one way: inline, or as resources."
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/21156
example: |
  ~ subnet = [
      - {
          - name = "data" -> null
        },
    ]
lookalike: |
  ~ subnet = [
      + {
          + name = "data"
        },
    ]
