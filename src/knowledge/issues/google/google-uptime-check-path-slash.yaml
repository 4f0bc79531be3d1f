id: google-uptime-check-path-slash
title: Monitoring puts a slash before a check's path
types: [google_monitoring_uptime_check_config]
match:
  - path: http_check.path
    before: { matches: '^/(?<rest>.+)$' }
    after: { matches: '^{{rest}}$' }
class: cosmetic
fixed: 4.16.0
explanation: >-
  The API adds a leading slash to a path that has none. The same URL is checked.
remedy: Start the path with a slash.
url: https://github.com/hashicorp/terraform-provider-google/issues/10884
example: |
  ~ http_check {
      ~ path = "/health" -> "health"
    }
lookalike: |
  ~ http_check {
      ~ path = "/health" -> "ready"
    }
