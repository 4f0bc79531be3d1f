id: azurerm-key-vault-purge-protection-off
title: Purge protection can't be switched off
types: [azurerm_key_vault, azurerm_app_configuration]
actions: [update]
match:
  - path: purge_protection_enabled
    before: true
    after: { is: zero }
alerts: [apply-may-fail]
explanation: >-
  Azure never disables purge protection once it is on, and the provider stops the apply with an error. The argument
  defaults to false, so the diff also appears when a policy or the portal turned it on.
remedy: Write `purge_protection_enabled = true`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/17815
alsoReported:
  - https://github.com/Azure/azure-rest-api-specs/issues/8075
example: |
  ~ purge_protection_enabled = true -> false
lookalike: |
  ~ purge_protection_enabled = false -> true
