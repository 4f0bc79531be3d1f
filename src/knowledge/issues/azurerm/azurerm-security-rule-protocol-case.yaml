id: azurerm-security-rule-protocol-case
title: The portal writes the protocol in capitals
types: [azurerm_network_security_rule, azurerm_network_security_group]
match:
  - path: protocol
    same: case
  - path: security_rule.protocol
    same: case
class: cosmetic
explanation: >-
  Rules made in the portal hold `TCP`, and from 3.0.0 the provider accepts only `Tcp`. The rule matches the same
  traffic.
remedy: Upgrade the provider to 3.28.0 or later, which corrects the case when it reads a rule.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16092
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/18799
  - https://github.com/hashicorp/terraform/issues/35299
example: |
  ~ protocol = "TCP" -> "Tcp"
lookalike: |
  ~ protocol = "TCP" -> "Udp"
