id: azurerm-public-ip-sku-default
title: The default SKU changed to Standard
types: [azurerm_public_ip]
actions: [replace]
match:
  - path: sku
    before: Basic
    after: Standard
explanation: >-
  Provider 4.0 made `Standard` the default SKU. The provider replaces the address to change it, so you get another IP,
  although Azure can upgrade a static one and keep it.
remedy: Upgrade the address with `az network public-ip update --sku Standard`, and then plan again.
url: https://github.com/hashicorp/terraform-provider-azurerm/pull/25217
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/33148
example: |
  ~ sku = "Basic" -> "Standard" # forces replacement
lookalike: |
  ~ ip_version = "IPv4" -> "IPv6" # forces replacement
