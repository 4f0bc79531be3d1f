id: azurerm-web-app-registry-settings
title: The provider owns the registry settings
types: [azurerm_linux_web_app, azurerm_windows_web_app, azurerm_*_web_app_slot]
match:
  - path: app_settings.DOCKER_REGISTRY_SERVER_*
    change: added
introduced: 3.63.0
explanation: >-
  From 3.63.0 the provider reads these settings into `application_stack` and leaves them out of `app_settings`.
  Written there, they are added again on every plan.
remedy: Move them to `docker_registry_url`, `docker_registry_username` and `docker_registry_password`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/22379
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/22003
example: |
  ~ app_settings = {
      + "DOCKER_REGISTRY_SERVER_URL" = "https://shop.azurecr.io"
    }
lookalike: |
  ~ app_settings = {
      + "CATALOG_URL" = "https://shop.azurecr.io"
    }
