id: azurerm-app-disabled-auth-settings
title: Authentication that is off isn't read back
types: [azurerm_linux_web_app, azurerm_*_web_app*, azurerm_*function_app*]
match:
  - path: auth_settings
    change: added
    after: { has: { enabled: false }, not: { has: { active_directory: { is: set } } } }
class: server-default
introduced: 3.45.0
explanation: >-
  The provider leaves `auth_settings` out of the state while authentication is disabled. A block with `enabled = false`
  is therefore new on every plan, and the app has no built-in authentication before or after.
remedy: Leave the block out unless it is enabled.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/21320
alsoReported:
  - https://github.com/claranet/terraform-azurerm-app-service/pull/2
example: |
  + auth_settings {
      + enabled = false
    }
lookalike: |
  + auth_settings {
      + enabled = true
    }
