id: google-bigquery-table-policy-tag-kept
title: Leaving out `policyTags` doesn't detach the tag
types: [google_bigquery_table]
actions: [update]
match:
  - path: schema.**.policyTags
    change: removed
alerts: [silently-ignored]
fixed: 4.80.0
explanation: >-
  BigQuery keeps a column's policy tag when the key is missing from an update. The apply succeeds, the column stays
  restricted and the diff returns.
remedy: >-
  Write `"policyTags": { "names": [] }`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/14047
example: |
  ~ schema = jsonencode(
      ~ [
          ~ {
                name = "email"
              - policyTags = {
                  - names = [
                      - "projects/acme/locations/us/taxonomies/1/policyTags/2",
                    ]
                }
            },
        ]
    )
lookalike: |
  ~ schema = jsonencode(
      ~ [
          ~ {
              - description = "Contact address"
                name = "email"
            },
        ]
    )
