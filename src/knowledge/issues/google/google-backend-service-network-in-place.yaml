id: google-backend-service-network-in-place
title: A backend service's network can't be modified
types: [google_compute_region_backend_service]
actions: [update]
match:
  - path: network
    after: { matches: . }
class: replacement
alerts: [apply-may-fail]
fixed: 7.4.0
warnIfVersionUnknown: true
explanation: >-
  Compute Engine answers `Network field cannot be modified`, even when the service had no network written and the new
  one is where its backends are.
remedy: Add `network` to `ignore_changes`, or replace the service together with its forwarding rule.
url: https://github.com/hashicorp/terraform-provider-google/issues/23039
alsoReported:
  - https://github.com/terraform-google-modules/terraform-google-lb-internal/issues/152
  - https://github.com/terraform-google-modules/terraform-google-lb-internal/pull/97
example: |
  + network = "projects/acme/global/networks/main"
lookalike: |
  ~ timeout_sec = 30 -> 60
