id: azurerm-network-interface-ip-version-default
title: A new argument states the usual IP version
types: [azurerm_network_interface]
match:
  - path: ip_configuration.private_ip_address_version
    before: { is: zero }
    after: IPv4
class: server-default
introduced: 1.21.0
explanation: >-
  An address with no stated version is IPv4. Provider 1.21.0 added the argument with that default, and replaced
  interfaces that lacked it.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/2746
example: |
  ~ ip_configuration {
      + private_ip_address_version = "IPv4" # forces replacement
    }
lookalike: |
  ~ ip_configuration {
      + private_ip_address_version = "IPv6" # forces replacement
    }
