id: google-backend-service-serve-while-stale
title: Cloud CDN fills in `serve_while_stale`
types: [google_compute_backend_service, google_compute_region_backend_service]
match:
  - path: cdn_policy.serve_while_stale
    before: 86400
    after: { is: 'null' }
explanation: >-
  Cloud CDN serves stale content for a day unless told otherwise, and reports that figure. Providers from early 2021
  try to remove it on every plan.
remedy: Upgrade the provider, or write `serve_while_stale = 86400`.
url: https://github.com/hashicorp/terraform-provider-google/issues/8939
example: |
  ~ cdn_policy {
      - serve_while_stale = 86400 -> null
    }
lookalike: |
  ~ cdn_policy {
      - serve_while_stale = 600 -> null
    }
