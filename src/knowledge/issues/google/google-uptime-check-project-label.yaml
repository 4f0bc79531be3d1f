id: google-uptime-check-project-label
title: Monitoring adds the project to an uptime check
types: [google_monitoring_uptime_check_config]
match:
  - path: monitored_resource.labels.project_id
    change: removed
class: server-default
fixed: 5.31.0
explanation: >-
  The API fills in the `project_id` label of the monitored resource. The provider replaces the check to remove it, and
  the new check has another id, which alert policies may refer to.
remedy: Upgrade the provider, or write the label.
url: https://github.com/GoogleCloudPlatform/magic-modules/pull/10694
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/18038
example: |
  ~ monitored_resource {
      ~ labels = { # forces replacement
          - "project_id" = "acme-apps" -> null
            # (1 unchanged element hidden)
        }
    }
lookalike: |
  ~ monitored_resource {
      ~ labels = { # forces replacement
          ~ "host" = "example.com" -> "example.org"
        }
    }
