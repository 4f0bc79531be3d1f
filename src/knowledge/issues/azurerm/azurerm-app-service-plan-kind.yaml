id: azurerm-app-service-plan-kind
title: Azure reports a consumption plan's kind as `functionapp`
types: [azurerm_app_service_plan]
match:
  - path: kind
    before: functionapp
    after: [Linux, linux]
    where:
      - { at: reserved, before: true, orHidden: true }
class: server-default
assumption: The plan is a Linux consumption plan (`reserved = true`), as it was when created.
explanation: >-
  Azure changes the kind of a consumption plan to `functionapp`, and records Linux in `reserved`. The new plan would
  come back the same way and be replaced again.
remedy: Write `kind = "FunctionApp"` with `reserved = true`, or move to `azurerm_service_plan`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/4396
example: |
  ~ kind = "functionapp" -> "Linux" # forces replacement
    reserved = true
lookalike: |
  ~ kind = "Windows" -> "Linux" # forces replacement
