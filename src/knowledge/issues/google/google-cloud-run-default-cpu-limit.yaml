id: google-cloud-run-default-cpu-limit
title: Cloud Run fills in one CPU
types: [google_cloud_run_v2_service]
match:
  - path: template.containers.resources.limits.cpu
    before: [1000m, '1']
    after: { is: zero }
class: server-default
fixed: 7.44.0
explanation: >-
  When `limits` names only memory, Cloud Run adds its default of one CPU. The provider tries to remove it on every
  plan.
remedy: Write `cpu` in `limits`, or upgrade the provider.
url: https://github.com/GoogleCloudPlatform/magic-modules/pull/18399
example: |
  ~ template {
      ~ containers {
          ~ resources {
              ~ limits = {
                  - "cpu" = "1000m" -> null
                }
            }
        }
    }
lookalike: |
  ~ template {
      ~ containers {
          ~ resources {
              ~ limits = {
                  - "cpu" = "4000m" -> null
                }
            }
        }
    }
