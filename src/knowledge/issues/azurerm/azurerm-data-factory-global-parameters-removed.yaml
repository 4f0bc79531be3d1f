id: azurerm-data-factory-global-parameters-removed
title: Published global parameters are deleted
types: [azurerm_data_factory]
actions: [update]
match:
  - path: global_parameter
    change: removed
class: real
explanation: >-
  The factory resource owns all global parameters. Those that were published from the studio or by a pipeline are
  deleted, and pipelines that read them fail.
remedy: Add `global_parameter` to `ignore_changes`, or write them all in the configuration.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/15447
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/11659
example: |
  - global_parameter {
      - name = "environment" -> null
      - type = "String" -> null
      - value = "prod" -> null
    }
lookalike: |
  + global_parameter {
      + name = "environment"
      + type = "String"
      + value = "prod"
    }
