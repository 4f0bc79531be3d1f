id: azurerm-aks-generated-windows-profile
title: AKS generates a Windows profile
types: [azurerm_kubernetes_cluster]
match:
  - path: windows_profile
    change: removed
    before: { only: { admin_username: azureuser } }
class: server-default
fixed: 2.5.0
explanation: >-
  AKS creates Windows credentials for a cluster on Azure CNI even when none were asked for. The provider reads them as a
  block to remove, which would take a new cluster that gets them again.
remedy: Upgrade the provider, or add `windows_profile` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/6358
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/6287
example: |
  - windows_profile { # forces replacement
      - admin_username = "azureuser" -> null
    }
lookalike: |
  - windows_profile { # forces replacement
      - admin_username = "winadmin" -> null
    }
