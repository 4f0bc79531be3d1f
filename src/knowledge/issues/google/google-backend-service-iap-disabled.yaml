id: google-backend-service-iap-disabled
title: An `iap` block that is switched off
types: [google_compute_backend_service, google_compute_region_backend_service]
match:
  - path: iap
    change: removed
    before: { only: {} }
  - path: iap.oauth2_client_id
    before: { matches: '^ $' }
    after: { is: zero }
class: server-default
explanation: >-
  The API can report Identity-Aware Proxy as a disabled block, or with a single space for its client id, when the
  configuration has neither. Nothing about access changes.
remedy: Upgrade the provider, or write `iap { enabled = false }`.
url: https://github.com/hashicorp/terraform-provider-google/issues/29069
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/19273
  - https://github.com/terraform-google-modules/terraform-google-lb-http/issues/454
example: |
  - iap {
      - enabled = false -> null
    }
lookalike: |
  - iap {
      - enabled = true -> null
    }
