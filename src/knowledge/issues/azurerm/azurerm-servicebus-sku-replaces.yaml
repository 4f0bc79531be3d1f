id: azurerm-servicebus-sku-replaces
title: A new tier replaces the namespace
types: [azurerm_servicebus_namespace]
actions: [replace]
match:
  - path: sku
    change: changed
explanation: >-
  The namespace is deleted with its queues, messages and keys. Azure switches between Basic and Standard in place, as
  the provider does from 3.5.0, and has a separate migration to Premium.
remedy: Upgrade the provider for Basic and Standard. For Premium, migrate in Azure and import the result.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16463
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/6212
example: |
  ~ sku = "Standard" -> "Premium" # forces replacement
lookalike: |
  ~ name = "orders" -> "sales" # forces replacement
