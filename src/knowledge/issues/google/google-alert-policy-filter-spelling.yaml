id: google-alert-policy-filter-spelling
title: Monitoring respells an alert's filter
types: [google_monitoring_alert_policy]
match:
  - path: conditions.*.filter
    before: { matches: '^(?<text>[\s\S]*\S)\s*$' }
    after: { matches: '^\s*{{text}}\s*$' }
  - path: conditions.*.aggregations.group_by_fields
    before: { matches: '^(?<kind>resource|metric)\.labels?\.(?<key>.+)$' }
    after: { matches: '^{{kind}}\.labels?\.{{key}}$' }
  - path: conditions.*.aggregations.group_by_fields
    change: removed
    before: { matches: '^(?<kind>resource|metric)\.labels?\.(?<key>.+)$' }
    where:
      - { at: group_by_fields, after: { matches: '^{{kind}}\.labels?\.{{key}}$' } }
  - path: conditions.*.aggregations.group_by_fields
    change: added
    after: { matches: '^(?<kind>resource|metric)\.labels?\.(?<key>.+)$' }
    where:
      - { at: group_by_fields, before: { matches: '^{{kind}}\.labels?\.{{key}}$' } }
class: cosmetic
explanation: >-
  Monitoring trims the space around a filter, such as the last newline of a heredoc, and takes `label` and `labels` as
  one word. The condition is the same.
remedy: Write the value as the state has it, with `trimspace` around a heredoc.
url: https://github.com/hashicorp/terraform-provider-google/issues/11004
example: |
  ~ conditions {
      ~ condition_threshold {
          ~ aggregations {
              ~ group_by_fields = [
                  - "resource.label.host",
                  + "resource.labels.host",
                ]
            }
        }
    }
lookalike: |
  ~ conditions {
      ~ condition_threshold {
          ~ aggregations {
              ~ group_by_fields = [
                  - "resource.label.host",
                  + "resource.labels.zone",
                ]
            }
        }
    }
