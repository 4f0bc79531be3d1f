id: azurerm-eventhub-partitions-decrease
title: An event hub can't lose partitions
types: [azurerm_eventhub]
actions: [update]
match:
  - path: partition_count
    change: shrinks
class: replacement
alerts: [apply-may-fail]
explanation: >-
  No tier of Event Hubs removes partitions. The provider plans an update and stops the apply with an error.
remedy: Keep the present count, or replace the event hub, which drops the events that it holds.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/15754
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/16931
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/13096
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/23499
example: |
  ~ partition_count = 8 -> 4
lookalike: |
  ~ partition_count = 8 -> 16
