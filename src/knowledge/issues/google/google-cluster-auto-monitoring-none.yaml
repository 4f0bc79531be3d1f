id: google-cluster-auto-monitoring-none
title: An auto-monitoring scope of `NONE` isn't returned
types: [google_container_cluster]
match:
  - path: monitoring_config.managed_prometheus.auto_monitoring_config
    change: added
    after: { only: { scope: NONE } }
  - path: monitoring_config.managed_prometheus.auto_monitoring_config.scope
    before: { is: zero }
    after: NONE
class: server-default
explanation: >-
  Automatic monitoring is off by default, and GKE may leave the setting out of its answer. The provider then sets
  `NONE` again on every plan.
remedy: Leave `auto_monitoring_config` out of the configuration.
url: https://github.com/hashicorp/terraform-provider-google/issues/26839
example: |
  ~ monitoring_config {
      ~ managed_prometheus {
          + auto_monitoring_config {
              + scope = "NONE"
            }
        }
    }
lookalike: |
  ~ monitoring_config {
      ~ managed_prometheus {
          + auto_monitoring_config {
              + scope = "ALL"
            }
        }
    }
