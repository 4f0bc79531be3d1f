id: azurerm-api-management-built-in-hostname
title: The built-in gateway host name is always listed
types: [azurerm_api_management, azurerm_api_management_custom_domain]
match:
  - path: hostname_configuration.proxy
    change: removed
    before: { has: { host_name: { matches: '\.azure-api\.net$' } } }
  - path: proxy
    change: removed
    before: { has: { host_name: { matches: '\.azure-api\.net$' } } }
  - path: gateway
    change: removed
    before: { has: { host_name: { matches: '\.azure-api\.net$' } } }
  - path: hostname_configuration.proxy
    change: added
    after: { has: { host_name: { matches: '\.azure-api\.net$' } } }
  - path: proxy
    change: added
    after: { has: { host_name: { matches: '\.azure-api\.net$' } } }
  - path: gateway
    change: added
    after: { has: { host_name: { matches: '\.azure-api\.net$' } } }
  - path: hostname_configuration.proxy.host_name
    before: { matches: '\.azure-api\.net$' }
  - path: proxy.host_name
    before: { matches: '\.azure-api\.net$' }
  - path: gateway.host_name
    before: { matches: '\.azure-api\.net$' }
explanation: >-
  Azure keeps `NAME.azure-api.net` in the list of gateway host names. Some provider versions read it and others filter
  it out, so it is removed or added on each plan and shifts the custom domains after it.
remedy: >-
  Write the built-in host name as the first `proxy` block on 3.10.0 and later, or manage domains in
  `azurerm_api_management_custom_domain` alone.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/20958
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/16065
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/24451
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/10636
  - https://github.com/hashicorp/terraform/issues/28120
example: |
  ~ hostname_configuration {
      - proxy {
          - host_name = "apim-shop.azure-api.net" -> null
        }
    }
lookalike: |
  ~ hostname_configuration {
      - proxy {
          - host_name = "api.example.com" -> null
        }
    }
