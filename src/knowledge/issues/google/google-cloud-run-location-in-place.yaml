id: google-cloud-run-location-in-place
title: A service can't move to another region
types: [google_cloud_run_service]
actions: [update]
match:
  - path: location
    change: changed
    after: { not: { is: unknown } }
class: replacement
alerts: [apply-may-fail]
fixed: 4.9.0
warnIfVersionUnknown: true
explanation: >-
  A Cloud Run service belongs to its region. These providers plan the move as an update, which fails because no such
  service exists in the new region.
remedy: Upgrade the provider, or replace the service on purpose.
url: https://github.com/hashicorp/terraform-provider-google/issues/10915
example: |
  ~ location = "us-east1" -> "europe-west1"
lookalike: |
  ~ autogenerate_revision_name = false -> true
