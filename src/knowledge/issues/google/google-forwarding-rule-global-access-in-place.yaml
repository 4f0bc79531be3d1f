id: google-forwarding-rule-global-access-in-place
title: Global access is fixed on a managed internal rule
types: [google_compute_forwarding_rule]
actions: [update]
match:
  - path: allow_global_access
    where:
      - { at: load_balancing_scheme, after: INTERNAL_MANAGED }
class: replacement
alerts: [apply-may-fail]
fixed: 7.3.0
warnIfVersionUnknown: true
explanation: >-
  Only a passthrough (`INTERNAL`) rule can change global access after it is created. For `INTERNAL_MANAGED` the update
  is rejected.
remedy: Upgrade the provider, or apply with `-replace`. Reserve the address to keep it.
url: https://github.com/hashicorp/terraform-provider-google/issues/23095
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/15079
example: |
  ~ allow_global_access = false -> true
    load_balancing_scheme = "INTERNAL_MANAGED"
lookalike: |
  ~ allow_global_access = false -> true
    load_balancing_scheme = "INTERNAL"
