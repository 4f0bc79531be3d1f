id: azurerm-lb-frontend-zones-dropped
title: A frontend's zones are no longer filled in
types: [azurerm_lb]
match:
  - path: frontend_ip_configuration.zones
    change: removed
explanation: >-
  Older providers and modules made a frontend zone-redundant unasked. If the configuration doesn't name the zones, the
  plan removes them and can replace the load balancer.
remedy: Write `zones` as the state has them.
url: https://github.com/Azure/terraform-azurerm-loadbalancer/issues/97
example: |
  ~ frontend_ip_configuration {
      - zones = [
          - "1",
          - "2",
          - "3",
        ] -> null # forces replacement
    }
lookalike: |
  ~ frontend_ip_configuration {
      ~ name = "front" -> "public"
    }
