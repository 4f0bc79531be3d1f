id: google-cluster-components-order
title: Monitoring components come back in another order
types: [google_container_cluster]
match:
  - path: monitoring_config.enable_components
    same: order
  - path: logging_config.enable_components
    same: order
class: cosmetic
explanation: >-
  GKE returns the enabled components in its own order, and the provider compares them by position. The same components
  stay on.
remedy: List the components in the order that the state has them.
url: https://github.com/hashicorp/terraform-provider-google/issues/28688
alsoReported:
  - https://github.com/GoogleCloudPlatform/cluster-toolkit/issues/6331
example: |
  ~ monitoring_config {
      ~ enable_components = [
            "SYSTEM_COMPONENTS",
          - "STORAGE",
            "POD",
          + "STORAGE",
        ]
    }
lookalike: |
  ~ monitoring_config {
      ~ enable_components = [
            "SYSTEM_COMPONENTS",
          - "STORAGE",
            "POD",
        ]
    }
