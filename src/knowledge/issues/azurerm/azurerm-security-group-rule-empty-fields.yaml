id: azurerm-security-group-rule-empty-fields
title: Unused rule fields are empty on one side and null on the other
types: [azurerm_network_security_group, azurerm_route_table]
match:
  - path: security_rule.*
    before: ''
    after: { is: 'null' }
  - path: route.next_hop_in_ip_address
    before: ''
    after: { is: 'null' }
  - path: security_rule.*
    before: { is: 'null' }
    after: ''
  - path: route.next_hop_in_ip_address
    before: { is: 'null' }
    after: ''
class: cosmetic
explanation: >-
  The fields that an inline rule or route leaves unused are empty strings in the state and null in the plan, so the same
  rule is printed as removed and added.
remedy: Write a rule's unused fields as `""`, or move rules and routes into resources of their own.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/6198
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/22630
example: |
  ~ security_rule = [
      - {
          - name = "ssh" -> null
          - priority = 200 -> null
          - source_address_prefix = "" -> null
        },
      + {
          + name = "ssh"
          + priority = 200
          + source_address_prefix = null
        },
    ]
lookalike: |
  ~ security_rule = [
      - {
          - name = "ssh" -> null
          - priority = 200 -> null
          - source_address_prefix = "10.0.0.0/8" -> null
        },
      + {
          + name = "ssh"
          + priority = 200
          + source_address_prefix = "*"
        },
    ]
