id: azurerm-bastion-sku-downgrade
title: A bastion host can't move to a lower SKU
types: [azurerm_bastion_host]
actions: [update]
match:
  - path: sku
    before: Standard
    after: Basic
class: replacement
alerts: [apply-may-fail]
fixed: 3.62.0
warnIfVersionUnknown: true
explanation: >-
  Azure upgrades a bastion host in place and refuses a downgrade. These providers plan one as an update, which fails
  with `BastionUpdateNotSupported`.
remedy: >-
  Upgrade the provider, or apply with `-replace`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/22122
example: |
  ~ sku = "Standard" -> "Basic"
lookalike: |
  ~ sku = "Basic" -> "Standard"
