id: azurerm-security-group-inline-rules
title: Inline rules delete the ones defined elsewhere
types: [azurerm_network_security_group, azurerm_route_table]
actions: [update]
match:
  - path: security_rule
    change: removed
  - path: route
    change: removed
explanation: >-
  A group with any inline rule, like a table with any inline route, owns the whole list. One that a separate resource or
  an Azure service added is deleted by this apply.
remedy: 'If the rule should stay, define all of them in one way: inline, or as resources.'
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/115
alsoReported:
  - https://github.com/hashicorp/terraform/issues/26571
example: |
  ~ security_rule = [
      - {
          - name = "allow-https" -> null
          - priority = 110 -> null
        },
    ]
lookalike: |
  ~ security_rule = [
      + {
          + name = "allow-https"
          + priority = 110
        },
    ]
