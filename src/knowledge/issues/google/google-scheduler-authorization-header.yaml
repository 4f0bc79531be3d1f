id: google-scheduler-authorization-header
title: Cloud Scheduler reports its own `Authorization` header
types: [google_cloud_scheduler_job]
match:
  - path: http_target.headers.Authorization
    change: removed
fixed: 7.31.0
explanation: >-
  For a job with an OIDC or OAuth token, the API can add this header to its answer, and the provider tries to remove it
  on every plan. For a job with neither, a real credential is being dropped.
remedy: Upgrade the provider.
url: https://github.com/GoogleCloudPlatform/magic-modules/pull/17074
example: |
  ~ http_target {
      ~ headers = {
          - "Authorization" = "Bearer example" -> null
        }
    }
lookalike: |
  ~ http_target {
      ~ headers = {
          - "X-Tenant" = "acme" -> null
        }
    }
