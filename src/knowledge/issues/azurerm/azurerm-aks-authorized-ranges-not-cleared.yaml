id: azurerm-aks-authorized-ranges-not-cleared
title: Authorized ranges may outlive their removal
types: [azurerm_kubernetes_cluster]
actions: [update]
match:
  - path: api_server_access_profile
    change: removed
    before: { has: { authorized_ip_ranges: { is: set } } }
  - path: api_server_access_profile.authorized_ip_ranges
    before: { is: set }
    where:
      - { at: authorized_ip_ranges, before: { is: set }, after: { is: empty } }
  - path: api_server_authorized_ip_ranges
    before: { is: set }
    where:
      - { at: authorized_ip_ranges, before: { is: set }, after: { is: empty } }
explanation: >-
  The provider sends no ranges at all for an empty list, and AKS is reported to keep the old ones. Where the removal
  does work, the API server becomes reachable from anywhere.
remedy: Check the cluster afterwards. `az aks update --api-server-authorized-ip-ranges ""` clears them.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/23317
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/21119
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/21411
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/32602
example: |
  - api_server_access_profile {
      - authorized_ip_ranges = [
          - "198.51.100.0/24",
        ] -> null
    }
lookalike: |
  + api_server_access_profile {
      + authorized_ip_ranges = [
          + "198.51.100.0/24",
        ]
    }
