id: azurerm-network-dns-servers-order
title: The order of DNS servers matters
types: [azurerm_virtual_network, azurerm_virtual_network_dns_servers]
match:
  - path: dns_servers
    change: reordered
class: real
explanation: >-
  Machines ask these servers in the order given, so a new order changes which one answers. Azure has also been seen to
  go on returning the old order, which repeats the diff.
remedy: If the diff returns after an apply, check the order in the portal.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/9063
example: |
  ~ dns_servers = [
      - "10.0.0.4",
        "10.0.0.5",
      + "10.0.0.4",
    ]
lookalike: |
  ~ dns_servers = [
      - "10.0.0.4",
        "10.0.0.5",
      + "10.0.0.6",
    ]
