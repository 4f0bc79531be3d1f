id: azurerm-container-environment-generated-group
title: Azure names the infrastructure resource group
types: [azurerm_container_app_environment]
match:
  - path: infrastructure_resource_group_name
    before: { matches: '^M[EC]_.+_.+_[a-z0-9]+$' }
    after: { is: zero }
class: server-default
explanation: >-
  Azure generates an `ME_` resource group for an environment in your own subnet. The provider reads the name as one to
  remove and replaces the environment, with all its apps, on every apply.
remedy: >-
  Add `infrastructure_resource_group_name` to `ignore_changes`, or write the `Consumption` workload profile and use a
  recent provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/28727
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/27481
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/31839
example: |
  - infrastructure_resource_group_name = "ME_cae-shop_rg-shop_westeurope" -> null # forces replacement
lookalike: |
  - infrastructure_resource_group_name = "rg-shop-infra" -> null # forces replacement
