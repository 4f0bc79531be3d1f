id: azurerm-automation-schedule-utc
title: '`UTC` comes back as `Etc/UTC`'
types: [azurerm_automation_schedule]
match:
  - path: timezone
    synonyms: [[Etc/UTC, UTC]]
class: cosmetic
explanation: >-
  Automation returns the IANA name of the time zone. The schedule is the same, but the update resends a start time that
  may now be in the past, which Azure rejects.
remedy: Write `timezone = "Etc/UTC"`, which provider 2.83.0 and later accept.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/13666
example: |
  ~ timezone = "Etc/UTC" -> "UTC"
lookalike: |
  ~ timezone = "Etc/UTC" -> "Europe/Oslo"
