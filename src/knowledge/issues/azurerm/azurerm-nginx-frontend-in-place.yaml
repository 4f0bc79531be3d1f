id: azurerm-nginx-frontend-in-place
title: A deployment's front end is fixed at creation
types: [azurerm_nginx_deployment]
actions: [update]
match:
  - path: frontend_private.*
    change: changed
  - path: frontend_public.*
    change: changed
  - path: network_interface.subnet_id
    change: changed
class: replacement
explanation: >-
  Changing the address or subnet takes a new deployment. Older providers didn't mark the nested fields, and plan an
  update.
remedy: Replace the deployment on purpose, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/pull/26298
example: |
  ~ frontend_private {
      ~ ip_address = "10.4.1.10" -> "10.4.1.11"
    }
lookalike: |
  ~ capacity = 10 -> 20
