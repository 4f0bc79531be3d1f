id: azurerm-web-app-default-virtual-application
title: Every Windows app has a root virtual application
types: [azurerm_windows_web_app, azurerm_windows_web_app_slot]
match:
  - path: site_config.virtual_application
    change: removed
    before: { only: { virtual_path: /, physical_path: 'site\wwwroot', preload: [true, false] } }
  - path: site_config.virtual_application
    change: added
    after: { only: { virtual_path: /, physical_path: 'site\wwwroot', preload: [true, false] } }
fixed: 4.28.0
explanation: >-
  Azure gives each Windows app `/` at `site\wwwroot`, with a preload flag that follows `always_on`. Older providers
  recognise only one form of that default, and show the block as added or removed for ever. If `preload` differs from
  what the app has, the change is real.
remedy: Upgrade the provider, or ignore changes to `site_config[0].virtual_application`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16326
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/29150
example: |
  ~ site_config {
      - virtual_application {
          - physical_path = "site\\wwwroot" -> null
          - preload = false -> null
          - virtual_path = "/" -> null
        }
    }
lookalike: |
  ~ site_config {
      - virtual_application {
          - physical_path = "site\\wwwroot" -> null
          - preload = false -> null
          - virtual_path = "/admin" -> null
        }
    }
