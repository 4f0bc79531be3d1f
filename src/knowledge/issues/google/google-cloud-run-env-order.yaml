id: google-cloud-run-env-order
title: Environment variables are compared by position
types: [google_cloud_run_v2_service, google_cloud_run_v2_job, google_cloud_run_service]
match:
  - path: '**.containers.env'
    same: order
class: cosmetic
assumption: No variable refers to another with `$(NAME)`.
explanation: >-
  The variables are the same, but the state has them in another order. Applying rolls out a new revision with the same
  environment.
remedy: Upgrade the provider to 6.27.0 or later, or list the variables in the state's order.
url: https://github.com/hashicorp/terraform-provider-google/issues/7467
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/17607
  - https://github.com/hashicorp/terraform-provider-google/issues/25128
example: |
  ~ template {
      ~ containers {
          ~ env {
              ~ name = "REGION" -> "MODE"
              ~ value = "eu" -> "live"
            }
          ~ env {
              ~ name = "MODE" -> "REGION"
              ~ value = "live" -> "eu"
            }
        }
    }
lookalike: |
  ~ template {
      ~ containers {
          ~ env {
              ~ name = "REGION" -> "MODE"
              ~ value = "eu" -> "test"
            }
          ~ env {
              ~ name = "MODE" -> "REGION"
              ~ value = "live" -> "eu"
            }
        }
    }
