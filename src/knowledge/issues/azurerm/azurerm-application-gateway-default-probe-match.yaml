id: azurerm-application-gateway-default-probe-match
title: A probe accepts 200-399 by default
types: [azurerm_application_gateway]
match:
  - path: probe.match
    change: removed
    before: { only: { status_code: { every: 200-399 } } }
class: server-default
explanation: >-
  Azure returns a `match` block for a probe that was created without one. It holds the default range of healthy codes,
  so taking it away changes nothing.
remedy: Add `match { status_code = ["200-399"] }` to the probe.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/17315
example: |
  ~ probe {
        name = "health"
      - match {
          - status_code = [
              - "200-399",
            ] -> null
        }
    }
lookalike: |
  ~ probe {
        name = "health"
      - match {
          - status_code = [
              - "401",
            ] -> null
        }
    }
