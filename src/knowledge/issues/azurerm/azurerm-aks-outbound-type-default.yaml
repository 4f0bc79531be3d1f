id: azurerm-aks-outbound-type-default
title: '`loadBalancer` is the outbound type that old clusters have'
types: [azurerm_kubernetes_cluster]
match:
  - path: network_profile.outbound_type
    before: { is: zero }
    after: loadBalancer
class: server-default
explanation: >-
  Clusters made before the setting existed, or with a basic load balancer, report no outbound type. The provider's
  default describes what they already do, yet forces a new cluster.
remedy: Ignore changes to `network_profile[0].outbound_type`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/7262
example: |
  ~ network_profile {
      + outbound_type = "loadBalancer" # forces replacement
    }
lookalike: |
  ~ network_profile {
      ~ outbound_type = "userDefinedRouting" -> "loadBalancer" # forces replacement
    }
