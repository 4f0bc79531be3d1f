id: azurerm-application-gateway-request-timeout
title: An unset request timeout is 30 seconds
types: [azurerm_application_gateway]
match:
  - path: backend_http_settings.request_timeout
    before: 30
    after: { is: zero }
class: server-default
explanation: >-
  Azure uses 30 seconds where the backend settings give no timeout, and reports that figure. Providers without the same
  default try to remove it on each plan.
remedy: Write `request_timeout = 30`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16695
example: |
  ~ backend_http_settings {
        name = "web"
      - request_timeout = 30 -> null
    }
lookalike: |
  ~ backend_http_settings {
        name = "web"
      - request_timeout = 120 -> null
    }
