id: azurerm-app-ip-default-action-allow
title: A new default opens a restricted app
types: [azurerm_linux_web_app, azurerm_*_web_app*, azurerm_*function_app*, azurerm_logic_app_standard]
actions: [update]
match:
  - path: site_config.ip_restriction_default_action
    after: Allow
  - path: site_config.scm_ip_restriction_default_action
    after: Allow
class: real
introduced: 3.95.0
explanation: >-
  An app with access rules used to deny everything that they didn't match. This argument defaults to `Allow`, so
  applying it admits all other addresses. An app with no rules is open already.
remedy: >-
  Set `ip_restriction_default_action` and `scm_ip_restriction_default_action` to `"Deny"` on apps that have rules.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/25244
example: |
  ~ site_config {
      + ip_restriction_default_action = "Allow"
    }
lookalike: |
  ~ site_config {
      ~ ip_restriction_default_action = "Allow" -> "Deny"
    }
