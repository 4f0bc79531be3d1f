id: azurerm-network-address-space-order
title: Address ranges come back in another order
types: [azurerm_virtual_network, azurerm_local_network_gateway]
match:
  - path: address_space
    same: order
class: cosmetic
explanation: >-
  Azure keeps its own order of the ranges when an update only moves them, so the diff returns on every plan. The
  network covers the same addresses.
remedy: List the ranges in the order that the state has them.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/23328
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/7698
example: |
  ~ address_space = [
      - "10.1.0.0/16",
        "10.2.0.0/16",
      + "10.1.0.0/16",
    ]
lookalike: |
  ~ address_space = [
      - "10.1.0.0/16",
        "10.2.0.0/16",
      + "10.3.0.0/16",
    ]
