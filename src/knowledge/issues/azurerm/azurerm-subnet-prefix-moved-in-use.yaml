id: azurerm-subnet-prefix-moved-in-use
title: A subnet that is in use can't be moved
types: [azurerm_subnet]
actions: [update]
match:
  - path: address_prefixes
    before: { matches: '^(?<net>[\d.]+)/(?<bits>\d+)$' }
    where:
      - { at: /address_prefixes, after: { every: { matches: '^(?!{{net}}/)[\d.]+/{{bits}}$' }, is: set } }
  - path: address_prefixes
    before: { matches: '^(?<net>\d+\.\d+)\.' }
    where:
      - { at: /address_prefixes, after: { every: { matches: '^(?!{{net}}\.)[\d.]+/(1[6-9]|2\d)$' }, is: set } }
alerts: [apply-may-fail]
assumption: >-
  Something still holds an address in the subnet.
explanation: >-
  The provider plans a new range as an update. Azure refuses it while a network interface, private endpoint or service
  holds an address in the old one.
remedy: Create a second subnet and move the resources into it, or empty this one first.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/19781
example: |
  ~ address_prefixes = [
      - "10.4.1.0/24",
      + "10.4.8.0/24",
    ]
lookalike: |
  ~ address_prefixes = [
      - "10.4.1.0/24",
      + "10.4.0.0/23",
    ]
