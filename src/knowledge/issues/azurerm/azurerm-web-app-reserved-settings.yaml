id: azurerm-web-app-reserved-settings
title: Reserved settings are never read back
types: [azurerm_linux_web_app, azurerm_*_web_app*, azurerm_*function_app*]
actions: [update]
match:
  - path: app_settings.WEBSITE_HTTPLOGGING_*
    change: added
  - path: app_settings.WEBSITE_VNET_ROUTE_ALL
    change: added
  - path: app_settings.WEBSITE_HEALTHCHECK_MAXPINGFAILURES
    change: added
  - path: app_settings.DIAGNOSTICS_AZUREBLOB*
    change: added
  - path: app_settings.DOCKER_REGISTRY_SERVER_*
    change: added
explanation: >-
  The provider drops these keys when it reads `app_settings`, because other arguments control them. They show as new on
  every plan, and each apply restarts the app.
remedy: >-
  Use `logs`, `vnet_route_all_enabled`, `health_check_eviction_time_in_min` and the `docker_registry_*` arguments in
  their place.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16257
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/28802
example: |
  ~ app_settings = {
      + "WEBSITE_VNET_ROUTE_ALL" = "1"
    }
lookalike: |
  ~ app_settings = {
      + "FEATURE_BASKET" = "1"
    }
