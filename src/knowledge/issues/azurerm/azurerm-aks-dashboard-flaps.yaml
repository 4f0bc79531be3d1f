id: azurerm-aks-dashboard-flaps
title: AKS decides whether to report the dashboard
types: [azurerm_kubernetes_cluster]
match:
  - path: addon_profile.kube_dashboard
    change: removed
  - path: addon_profile.kube_dashboard
    change: added
    after: { only: {} }
fixed: 3.0.0
explanation: >-
  Depending on its Kubernetes version, a cluster reports the dashboard add-on unasked, or leaves it out although it is
  configured. The block then comes or goes on every plan.
remedy: Match the state by adding or removing the `kube_dashboard` block.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/7716
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/7396
  - https://github.com/Azure-Terraform/terraform-azurerm-kubernetes/pull/85
example: |
  ~ addon_profile {
      + kube_dashboard {
          + enabled = false
        }
    }
lookalike: |
  ~ addon_profile {
      + kube_dashboard {
          + enabled = true
        }
    }
