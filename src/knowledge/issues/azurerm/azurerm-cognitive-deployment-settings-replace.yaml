id: azurerm-cognitive-deployment-settings-replace
title: Capacity and filters needn't replace a deployment
types: [azurerm_cognitive_deployment]
actions: [replace]
match:
  - path: scale.capacity
    after: { is: set }
  - path: rai_policy_name
    after: { is: set }
fixed: 3.78.0
explanation: >-
  Azure changes a deployment's capacity and content filter in place. Older providers delete it first, and calls fail
  until it is back.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/23226
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/23454
example: |
  ~ scale {
      ~ capacity = 10 -> 30 # forces replacement
    }
lookalike: |
  ~ name = "chat" -> "chat-1" # forces replacement
