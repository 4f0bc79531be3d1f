id: oci-adb-core-count-with-data-guard
title: Scaling by `cpu_core_count` is reported to fail with Data Guard
types: [oci_database_autonomous_database]
actions: [update]
match:
  - path: cpu_core_count
    change: changed
    where:
      - { at: /is_local_data_guard_enabled, after: true }
  - path: cpu_core_count
    change: changed
    where:
      - { at: /is_remote_data_guard_enabled, after: true }
  - path: cpu_core_count
    change: changed
    where:
      - { at: /is_data_guard_enabled, after: true }
explanation: >-
  With a standby, the request is reported to carry both the core count and the compute count, which the service
  rejects with a 409.
remedy: Size the database with `compute_model` and `compute_count` instead.
url: https://github.com/oracle/terraform-provider-oci/issues/1895
example: |
  ~ cpu_core_count = 2 -> 4
    is_local_data_guard_enabled = true
lookalike: |
  ~ cpu_core_count = 2 -> 4
    is_local_data_guard_enabled = false
