id: azurerm-container-registry-ip-rule-slash-32
title: The registry reports one address as a /32
types: [azurerm_container_registry]
match:
  - path: network_rule_set.ip_rule.ip_range
    same: address
class: cosmetic
explanation: >-
  The registry stores a single address as a `/32` range. A configuration that gives the bare address swaps the rule for
  itself on each plan.
remedy: Write single addresses with `/32`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/5444
example: |
  ~ network_rule_set = [
      ~ {
          ~ ip_rule = [
              ~ {
                  ~ ip_range = "198.51.100.9/32" -> "198.51.100.9"
                },
            ]
        },
    ]
lookalike: |
  ~ network_rule_set = [
      ~ {
          ~ ip_rule = [
              ~ {
                  ~ ip_range = "198.51.100.0/24" -> "198.51.100.9"
                },
            ]
        },
    ]
