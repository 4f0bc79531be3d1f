id: azurerm-cognitive-deployment-version-ignored
title: A new model version isn't sent
types: [azurerm_cognitive_deployment]
actions: [update]
match:
  - path: model.version
    change: changed
alerts: [silently-ignored]
fixed: 3.90.0
explanation: >-
  Older providers leave the model's version out of an update. The apply succeeds, and the deployment stays on the old
  model.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/24516
example: |
  ~ model {
        name = "gpt-4"
      ~ version = "0613" -> "1106-Preview"
    }
lookalike: |
  ~ dynamic_throttling_enabled = false -> true
