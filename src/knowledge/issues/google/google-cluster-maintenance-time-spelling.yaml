id: google-cluster-maintenance-time-spelling
title: One maintenance time is spelled in two ways
types: [google_container_cluster]
match:
  - path: maintenance_policy.*.*_time
    same: timestamp
  - path: maintenance_policy.daily_maintenance_window.start_time
    before: { matches: '^0?(?<time>\d:\d\d)$' }
    after: { matches: '^0?{{time}}$' }
class: cosmetic
explanation: >-
  GKE returns the times of a window in UTC, with two digits for the hour. The window opens and closes at the same
  moments.
remedy: Write the times as the state has them.
url: https://github.com/hashicorp/terraform-provider-google/issues/8226
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/719
example: |
  ~ maintenance_policy {
      ~ recurring_window {
          ~ start_time = "2024-03-04T01:00:00Z" -> "2024-03-04T03:00:00+02:00"
        }
    }
lookalike: |
  ~ maintenance_policy {
      ~ recurring_window {
          ~ start_time = "2024-03-04T01:00:00Z" -> "2024-03-04T03:00:00+01:00"
        }
    }
