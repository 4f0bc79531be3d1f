id: azurerm-automation-schedule-start-time
title: A schedule's start time must lie ahead
types: [azurerm_automation_schedule]
actions: [update]
match:
  - path: start_time
    change: changed
explanation: >-
  Azure moves a start time that has passed to the next run, and refuses one that isn't at least five minutes away.
  Putting the configured time back can fail.
remedy: Add `start_time` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/5726
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/13923
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/6114
example: |
  ~ start_time = "2027-03-08T02:00:00Z" -> "2026-11-02T02:00:00Z"
lookalike: |
  ~ interval = 1 -> 2
