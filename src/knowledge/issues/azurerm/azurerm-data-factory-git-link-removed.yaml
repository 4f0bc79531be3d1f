id: azurerm-data-factory-git-link-removed
title: The factory is disconnected from its repository
types: [azurerm_data_factory, azurerm_synapse_workspace]
actions: [update]
match:
  - path: vsts_configuration
    change: removed
  - path: github_configuration
    change: removed
  - path: azure_devops_repo
    change: removed
  - path: github_repo
    change: removed
class: real
explanation: >-
  A repository that was linked in the studio isn't in the configuration, so the apply unlinks it. Ignoring the block is
  reported not to protect it from other updates of the factory.
remedy: Write the repository block in the configuration.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/10288
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/31094
example: |
  - vsts_configuration {
      - branch_name = "main" -> null
      - repository_name = "pipelines" -> null
    }
lookalike: |
  + vsts_configuration {
      + branch_name = "main"
      + repository_name = "pipelines"
    }
