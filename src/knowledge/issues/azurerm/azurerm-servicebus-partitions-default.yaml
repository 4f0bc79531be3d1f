id: azurerm-servicebus-partitions-default
title: A new argument replaces a premium namespace
types: [azurerm_servicebus_namespace]
actions: [replace]
match:
  - path: premium_messaging_partitions
    before: 1
    after: { is: zero }
class: server-default
introduced: 3.93.0
explanation: >-
  A premium namespace has one partition unless it was made with more. The provider's default of 0 differs from that, so
  it plans to delete the namespace and its messages.
remedy: Write `premium_messaging_partitions = 1`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/25007
example: |
  ~ premium_messaging_partitions = 1 -> 0 # forces replacement
    sku = "Premium"
lookalike: |
  ~ premium_messaging_partitions = 1 -> 2 # forces replacement
    sku = "Premium"
