id: azurerm-web-app-setting-trailing-newline
title: App Service trims the end of a setting
types: [azurerm_linux_web_app, azurerm_*_web_app*, azurerm_*function_app*]
actions: [update]
match:
  - path: app_settings.*
    before: { matches: '[^\n]$' }
    after: { matches: '^{{before}}\n+$' }
explanation: >-
  A value that ends in a line feed, as a heredoc does, is read back without it. The diff then returns on every plan, and
  each apply restarts the app.
remedy: Wrap the value in `chomp()`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/22735
example: |
  ~ app_settings = {
      ~ "BANNER" = "Welcome" -> "Welcome\n"
    }
lookalike: |
  ~ app_settings = {
      ~ "BANNER" = "Welcome" -> "Goodbye"
    }
