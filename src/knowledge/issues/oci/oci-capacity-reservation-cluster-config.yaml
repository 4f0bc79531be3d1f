id: oci-capacity-reservation-cluster-config
title: An unused `cluster_config` stays unknown
types: [oci_core_compute_capacity_reservation]
actions: [update]
match:
  - path: instance_reservation_configs.cluster_config
    before: { is: empty }
    after: { is: unknown }
class: server-default
explanation: >-
  The reservation has no cluster configuration, and the provider plans to compute one on every run. Applying changes
  nothing and the line returns.
remedy: Ignore changes to `instance_reservation_configs` between real edits.
url: https://github.com/oracle/terraform-provider-oci/issues/2540
example: |
  ~ instance_reservation_configs {
      + cluster_config (known after apply)
    }
lookalike: |
  ~ instance_reservation_configs {
      ~ reserved_count = "2" -> "4"
    }
