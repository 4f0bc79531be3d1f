id: azurerm-firewall-rules-shifted
title: One added or removed rule shifts all those after it
types: [azurerm_firewall_policy_rule_collection_group, azurerm_firewall_*_rule_collection]
actions: [update]
match:
  - path: '*_rule_collection.rule.name'
    change: changed
  - path: '*_rule_collection.name'
    change: changed
  - path: rule.name
    change: changed
explanation: >-
  Rules and collections are lists, compared by position. After an insertion or a removal each later one seems to be
  rewritten into its neighbour, which hides the one real edit.
remedy: Compare the rules by name, and add new ones at the end to keep plans short.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/20248
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/18114
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/22371
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/23292
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/25171
example: |
  ~ network_rule_collection {
      ~ rule {
          ~ name = "dns" -> "ntp"
        }
    }
lookalike: |
  ~ priority = 200 -> 300
