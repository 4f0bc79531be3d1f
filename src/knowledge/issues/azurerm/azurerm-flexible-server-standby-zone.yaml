id: azurerm-flexible-server-standby-zone
title: The standby zone follows Azure's choice and failovers
types: [azurerm_postgresql_flexible_server, azurerm_mysql_flexible_server]
match:
  - path: high_availability.standby_availability_zone
    before: { is: set }
class: real
explanation: >-
  Azure picks the standby's zone, and a failover swaps it with the primary's. Swapping the two back makes the provider
  fail the server over again, and it rejects most other changes.
remedy: Ignore changes to `zone` and `high_availability[0].standby_availability_zone`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16888
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/12890
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/25538
example: |
  ~ high_availability {
      - standby_availability_zone = "3" -> null
    }
lookalike: |
  ~ high_availability {
      ~ mode = "SameZone" -> "ZoneRedundant"
    }
