id: azurerm-firewall-policy-id-case
title: A firewall policy id is spelled in two cases
types: [azurerm_firewall]
match:
  - path: firewall_policy_id
    same: case
class: cosmetic
explanation: >-
  The firewall reports its policy's id in another case than the policy does. It is the same policy, so the update
  changes no rule.
remedy: Upgrade the provider, or `replace()` the segments that differ.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/23990
example: |
  ~ firewall_policy_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/RG-SHOP/providers/Microsoft.Network/firewallPolicies/hub" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/firewallPolicies/hub"
lookalike: |
  ~ firewall_policy_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/RG-SHOP/providers/Microsoft.Network/firewallPolicies/hub" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-store/providers/Microsoft.Network/firewallPolicies/hub"
