id: azurerm-flexible-server-zone
title: The zone can't be changed or unset
types: [azurerm_postgresql_flexible_server, azurerm_mysql_flexible_server]
actions: [update]
match:
  - path: zone
    before: { is: set }
    after: { is: zero }
  - path: zone
    before: { is: set }
    where:
      - { at: high_availability.standby_availability_zone, changed: false, orHidden: true }
alerts: [apply-may-fail]
explanation: >-
  Azure picks a zone for a server that is given none, and the next plan tries to clear it. The provider fails any change
  of `zone` other than an exchange with the standby's zone.
remedy: >-
  Write the present zone in the configuration, or ignore changes to `zone` and
  `high_availability[0].standby_availability_zone`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/25538
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/16888
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/20084
  - https://github.com/aztfmod/terraform-azurerm-caf/issues/1405
example: |
  - zone = "2" -> null
lookalike: |
  ~ zone = "2" -> "1"
  ~ high_availability {
      ~ standby_availability_zone = "1" -> "2"
    }
