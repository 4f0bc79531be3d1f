id: azurerm-app-empty-cors
title: An empty `cors` block allows nothing
types: [azurerm_linux_web_app, azurerm_*_web_app*, azurerm_*function_app*]
match:
  - path: site_config.cors
    change: removed
    before: { only: { support_credentials: { is: zero } } }
  - path: site_config.cors
    change: added
    after: { only: { support_credentials: { is: zero } } }
class: server-default
explanation: >-
  A `cors` block with no origins and no credentials is the same as none. Azure returns one or the other regardless of
  what it was sent.
remedy: Use provider 4.19.0 or later, or leave the block out unless it lists an origin.
url: https://github.com/hashicorp/terraform-provider-azurerm/pull/28703
example: |
  ~ site_config {
      - cors {
          - allowed_origins = [] -> null
          - support_credentials = false -> null
        }
    }
lookalike: |
  ~ site_config {
      - cors {
          - allowed_origins = [
              - "https://shop.example.com",
            ] -> null
          - support_credentials = false -> null
        }
    }
