id: azurerm-application-gateway-blocks-reprinted
title: Unchanged gateway blocks are removed and added back
types: [azurerm_application_gateway]
actions: [update]
match:
  - path: request_routing_rule
    same: order
  - path: http_listener
    same: order
  - path: backend_http_settings
    same: order
  - path: backend_address_pool
    same: order
  - path: probe
    same: order
  - path: ssl_certificate
    same: order
  - path: redirect_configuration
    same: order
  - path: request_routing_rule
    change: removed
    before: { has: { name: { matches: '^(?<name>.+)$' } } }
    where:
      - { at: /request_routing_rule.name, after: { matches: '^{{name}}$' } }
  - path: http_listener
    change: removed
    before: { has: { name: { matches: '^(?<name>.+)$' } } }
    where:
      - { at: /http_listener.name, after: { matches: '^{{name}}$' } }
  - path: backend_http_settings
    change: removed
    before: { has: { name: { matches: '^(?<name>.+)$' } } }
    where:
      - { at: /backend_http_settings.name, after: { matches: '^{{name}}$' } }
  - path: backend_address_pool
    change: removed
    before: { has: { name: { matches: '^(?<name>.+)$' } } }
    where:
      - { at: /backend_address_pool.name, after: { matches: '^{{name}}$' } }
  - path: probe
    change: removed
    before: { has: { name: { matches: '^(?<name>.+)$' } } }
    where:
      - { at: /probe.name, after: { matches: '^{{name}}$' } }
  - path: ssl_certificate
    change: removed
    before: { has: { name: { matches: '^(?<name>.+)$' } } }
    where:
      - { at: /ssl_certificate.name, after: { matches: '^{{name}}$' } }
  - path: redirect_configuration
    change: removed
    before: { has: { name: { matches: '^(?<name>.+)$' } } }
    where:
      - { at: /redirect_configuration.name, after: { matches: '^{{name}}$' } }
explanation: >-
  The gateway's rules, listeners and settings are sets. When one changes, or an unset field is an empty string in the
  state and null in the plan, Terraform prints all of them as removed and added.
remedy: >-
  Look for the one block that differs. Writing out optional fields as Azure returns them stops the rest from being
  reprinted.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16136
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/15923
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/17315
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/16695
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/23467
example: |
  - request_routing_rule {
      - name = "api" -> null
      - priority = 10 -> null
    }
  - request_routing_rule {
      - name = "web" -> null
      - priority = 20 -> null
    }
  + request_routing_rule {
      + name = "web"
      + priority = 20
    }
  + request_routing_rule {
      + name = "api"
      + priority = 10
    }
lookalike: |
  + request_routing_rule {
      + name = "admin"
      + priority = 30
    }
