id: azurerm-security-rule-priority-clash
title: Two rules can't share a priority, even briefly
types: [azurerm_network_security_rule]
actions: [update]
match:
  - path: priority
    change: changed
    where:
      - { at: priority, in: [azurerm_network_security_rule], after: { matches: '^{{before}}$' } }
explanation: >-
  Another rule in this plan takes the priority that this one gives up. Terraform updates them separately, and if they
  are in one group and direction Azure rejects whichever comes first.
remedy: Move this rule to an unused priority in an apply of its own.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/293
example: |
  # azurerm_network_security_rule.ssh will be updated in-place
  ~ resource "azurerm_network_security_rule" "ssh" {
      ~ priority = 100 -> 110
    }

  # azurerm_network_security_rule.web will be updated in-place
  ~ resource "azurerm_network_security_rule" "web" {
      ~ priority = 110 -> 100
    }
lookalike: |
  ~ priority = 100 -> 110
