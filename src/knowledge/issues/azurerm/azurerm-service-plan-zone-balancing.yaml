id: azurerm-service-plan-zone-balancing
title: Zone balancing no longer needs a new plan
types: [azurerm_service_plan]
actions: [replace]
match:
  - path: zone_balancing_enabled
    after: true
fixed: 4.36.0
explanation: >-
  Azure can turn on zone redundancy for an existing plan with two or more workers. Older providers replace the plan for
  it, which takes down every app on it.
remedy: Upgrade the provider and set `worker_count` to at least 2.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/29758
example: |
  ~ zone_balancing_enabled = false -> true # forces replacement
lookalike: |
  ~ os_type = "Windows" -> "Linux" # forces replacement
