id: azurerm-defender-plan-defaults
title: Azure fills in a Defender plan's subplan and extensions
types: [azurerm_security_center_subscription_pricing]
match:
  - path: subplan
    change: removed
  - path: extension
    change: removed
explanation: >-
  Azure picks a subplan and turns on extensions for a plan that names none. Removing the subplan replaces the resource
  from 4.21.0, which switches the protection off for a moment, and removing an extension disables it.
remedy: Write the subplan and the extensions that the state has.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/30649
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/25067
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/27805
example: |
  - subplan = "P2" -> null # forces replacement
lookalike: |
  ~ tier = "Free" -> "Standard"
