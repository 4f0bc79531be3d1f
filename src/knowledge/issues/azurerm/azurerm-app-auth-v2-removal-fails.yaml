id: azurerm-app-auth-v2-removal-fails
title: Removing the authentication block fails
types: [azurerm_linux_web_app, azurerm_windows_web_app, azurerm_linux_function_app, azurerm_windows_function_app]
actions: [update]
match:
  - path: auth_settings_v2
    change: removed
alerts: [apply-may-fail]
fixed: 4.63.0
explanation: >-
  These providers send an empty request when `auth_settings_v2` is taken out, and Azure rejects it with a 400. Where
  it does apply, the app no longer asks anyone to sign in.
remedy: >-
  Upgrade the provider, or keep the block with `auth_enabled = false`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/31080
example: |
  - auth_settings_v2 {
      - auth_enabled = true -> null
    }
lookalike: |
  ~ auth_settings_v2 {
      ~ auth_enabled = true -> false
    }
