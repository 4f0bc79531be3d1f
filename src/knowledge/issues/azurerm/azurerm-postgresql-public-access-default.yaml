id: azurerm-postgresql-public-access-default
title: A new default turns on public access
types: [azurerm_postgresql_flexible_server]
actions: [update]
match:
  - path: public_network_access_enabled
    before: false
    after: true
class: real
introduced: 3.105.0
explanation: >-
  The argument became settable in 3.105.0 with a default of `true`. Azure rejects that for a server in a delegated
  subnet, and opens the public endpoint of any other.
remedy: Write `public_network_access_enabled = false` for a private server.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/26098
example: |
  ~ public_network_access_enabled = false -> true
lookalike: |
  ~ public_network_access_enabled = true -> false
