id: azurerm-waf-override-order
title: Rule overrides come back in another order
types: [azurerm_web_application_firewall_policy]
match:
  - path: managed_rules.managed_rule_set.rule_group_override
    same: order
  - path: managed_rules.managed_rule_set.rule_group_override.rule
    same: order
  - path: managed_rules.managed_rule_set.rule_group_override.disabled_rules
    same: order
class: cosmetic
explanation: >-
  Azure returns the overrides of a managed rule set in its own order. Each names its group and rule, so the order has no
  effect on what is blocked.
remedy: Put the blocks in the order that the state has.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/20183
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/13437
example: |
  ~ managed_rules {
      ~ managed_rule_set {
          ~ rule_group_override {
              ~ disabled_rules = [
                  - "942100",
                    "942200",
                  + "942100",
                ]
            }
        }
    }
lookalike: |
  ~ managed_rules {
      ~ managed_rule_set {
          ~ rule_group_override {
              ~ disabled_rules = [
                  - "942100",
                    "942200",
                  + "942300",
                ]
            }
        }
    }
