id: google-cloud-run-default-service-account
title: Cloud Run reports the default service account
types: [google_cloud_run_service]
match:
  - path: template.spec.service_account_name
    before: { matches: '^\d+-compute@developer\.gserviceaccount\.com$' }
    after: { is: zero }
class: server-default
fixed: 4.8.0
explanation: >-
  A service with no account of its own runs as the project's default compute account. The API began to say so in
  January 2022, and the provider tries to remove the name.
remedy: Upgrade the provider, or give the service its own account.
url: https://github.com/GoogleCloudPlatform/magic-modules/pull/5630
example: |
  ~ template {
      ~ spec {
          - service_account_name = "481516234200-compute@developer.gserviceaccount.com" -> null
        }
    }
lookalike: |
  ~ template {
      ~ spec {
          - service_account_name = "api@acme.iam.gserviceaccount.com" -> null
        }
    }
