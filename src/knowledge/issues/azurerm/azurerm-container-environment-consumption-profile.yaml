id: azurerm-container-environment-consumption-profile
title: The consumption profile is always there
types: [azurerm_container_app_environment]
match:
  - path: workload_profile
    before: { has: { workload_profile_type: Consumption } }
    change: removed
  - path: workload_profile
    after: { has: { workload_profile_type: Consumption } }
    change: added
explanation: >-
  Azure adds a `Consumption` profile to every environment that has workload profiles, and the provider may hide it on
  import. Going between no profiles and some takes a new environment.
remedy: >-
  Check the environment's type in Azure. Write the `Consumption` block if it has workload profiles, or ignore changes to
  `workload_profile`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/27057
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/31839
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/31840
example: |
  - workload_profile {
      - name = "Consumption" -> null
      - workload_profile_type = "Consumption" -> null
    }
lookalike: |
  - workload_profile {
      - name = "Consumption" -> null
      - workload_profile_type = "D4" -> null
    }
