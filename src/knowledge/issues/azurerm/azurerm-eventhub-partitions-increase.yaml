id: azurerm-eventhub-partitions-increase
title: Only premium and dedicated hubs can gain partitions
types: [azurerm_eventhub]
match:
  - path: partition_count
    change: grows
explanation: >-
  In a Basic or Standard namespace the count is fixed at creation, and an update in place fails at apply. Premium and
  dedicated hubs can grow, which changes the partition that a key maps to.
remedy: Check the namespace's tier. On Basic or Standard, create a new event hub.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/15754
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/16931
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/18880
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/28328
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/13557
  - https://github.com/hashicorp/terraform/issues/19029
example: |
  ~ partition_count = 4 -> 8
lookalike: |
  ~ message_retention = 1 -> 7
