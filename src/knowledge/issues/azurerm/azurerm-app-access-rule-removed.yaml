id: azurerm-app-access-rule-removed
title: The app loses all its access rules
types: [azurerm_linux_web_app, azurerm_*_web_app*, azurerm_*function_app*]
actions: [update]
match:
  - path: site_config.ip_restriction
    change: removed
    where:
      - { at: /site_config.ip_restriction, after: { is: empty } }
  - path: site_config.scm_ip_restriction
    change: removed
    where:
      - { at: /site_config.scm_ip_restriction, after: { is: empty } }
explanation: >-
  From 3.49.0 the app owns its access rules, so any added in the portal or by a script are deleted. Before that version,
  taking the last rule out of the configuration left it in force.
remedy: >-
  Write every rule in the configuration or ignore changes to them, and check the app's rules after removing the last
  one.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/18664
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/17281
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/18793
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/20987
example: |
  ~ site_config {
      - ip_restriction {
          - action = "Allow" -> null
          - ip_address = "198.51.100.0/24" -> null
        }
    }
lookalike: |
  ~ site_config {
      + ip_restriction {
          + action = "Allow"
          + ip_address = "198.51.100.0/24"
        }
    }
