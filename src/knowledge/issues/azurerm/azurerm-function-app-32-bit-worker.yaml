id: azurerm-function-app-32-bit-worker
title: A new function app starts with a 32-bit worker
types: [azurerm_windows_function_app, azurerm_linux_function_app]
actions: [update]
match:
  - path: site_config.use_32_bit_worker
    before: true
    after: false
fixed: 3.28.0
explanation: >-
  Older providers don't send `use_32_bit_worker = false` when they create the app, so it shows up in the next plan. The
  change is real, and restarts the app.
remedy: Apply it once, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16211
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/18228
example: |
  ~ site_config {
      ~ use_32_bit_worker = true -> false
    }
lookalike: |
  ~ site_config {
      ~ use_32_bit_worker = false -> true
    }
