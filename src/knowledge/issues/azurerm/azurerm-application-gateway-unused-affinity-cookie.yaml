id: azurerm-application-gateway-unused-affinity-cookie
title: The portal writes the default cookie name
types: [azurerm_application_gateway]
match:
  - path: backend_http_settings.affinity_cookie_name
    before: ApplicationGatewayAffinity
    after: { is: zero }
class: server-default
explanation: >-
  `ApplicationGatewayAffinity` is the name that the gateway uses when given none, and the portal writes it into settings
  that it saves. Because the settings are a set, the whole block is reprinted.
remedy: Apply once, or write `affinity_cookie_name = "ApplicationGatewayAffinity"`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/23467
example: |
  ~ backend_http_settings {
        name = "web"
      - affinity_cookie_name = "ApplicationGatewayAffinity" -> null
    }
lookalike: |
  ~ backend_http_settings {
        name = "web"
      - affinity_cookie_name = "shop-session" -> null
    }
