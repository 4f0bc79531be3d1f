id: google-bigquery-table-empty-fields
title: An empty list of sub-fields isn't returned
types: [google_bigquery_table]
match:
  - path: schema.**.fields
    before: { is: empty }
    after: { is: empty }
class: cosmetic
explanation: >-
  A schema exported from the console can have `"fields": []` on plain columns. The API drops it, and the provider takes
  the difference for a change that needs a new table.
remedy: Remove the empty `fields` keys from the schema.
url: https://github.com/hashicorp/terraform-provider-google/issues/13988
example: |
  ~ schema = jsonencode(
      ~ [
          ~ {
              + fields = []
                name = "note"
            },
        ]
    )
lookalike: |
  ~ schema = jsonencode(
      ~ [
          ~ {
              ~ name = "note" -> "notes"
            },
        ]
    )
