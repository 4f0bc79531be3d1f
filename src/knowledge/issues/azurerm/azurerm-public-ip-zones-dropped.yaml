id: azurerm-public-ip-zones-dropped
title: The address is replaced to drop its zones
types: [azurerm_public_ip, azurerm_public_ip_prefix, azurerm_lb]
actions: [replace]
match:
  - path: zones
    change: removed
  - path: frontend_ip_configuration.zones
    change: removed
explanation: >-
  Providers before 3.0 made a standard address zone-redundant by default, and later ones want the zones written out. The
  replacement gives you another IP address, and fails while the old one is attached.
remedy: Write `zones = ["1", "2", "3"]`, or whichever zones the state has.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16891
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/17112
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/16209
example: |
  - zones = [ # forces replacement
      - "1",
      - "2",
      - "3",
    ] -> null
lookalike: |
  ~ ip_version = "IPv4" -> "IPv6" # forces replacement
