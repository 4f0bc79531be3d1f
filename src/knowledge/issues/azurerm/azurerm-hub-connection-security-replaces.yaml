id: azurerm-hub-connection-security-replaces
title: Internet security needn't replace the connection
types: [azurerm_virtual_hub_connection]
actions: [replace]
match:
  - path: internet_security_enabled
fixed: 3.3.0
explanation: >-
  Azure can switch this in place. Older providers delete the connection instead, which cuts the network off from the hub
  meanwhile.
remedy: Upgrade the provider. If a firewall policy switched it on, write `internet_security_enabled = true`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16424
example: |
  ~ internet_security_enabled = true -> false # forces replacement
lookalike: |
  ~ name = "spoke" -> "spoke-1" # forces replacement
