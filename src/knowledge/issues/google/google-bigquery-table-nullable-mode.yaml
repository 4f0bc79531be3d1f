id: google-bigquery-table-nullable-mode
title: A column with no mode is `NULLABLE`
types: [google_bigquery_table]
match:
  - path: schema.**.mode
    before: NULLABLE
    after: { is: zero }
  - path: schema.**.mode
    before: { is: zero }
    after: NULLABLE
  - path: schema.**.mode
    same: case
class: cosmetic
explanation: >-
  BigQuery treats a column with no mode as nullable, and may or may not say so in its answer. Some providers of early
  2021 replace the table, and its data, over the difference.
remedy: Upgrade the provider, or write each column's mode as the state has it.
url: https://github.com/hashicorp/terraform-provider-google/issues/7979
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/8352
  - https://github.com/hashicorp/terraform-provider-google/issues/8338
example: |
  ~ schema = jsonencode(
      ~ [
          ~ {
              - mode = "NULLABLE"
                name = "note"
            },
        ]
    )
lookalike: |
  ~ schema = jsonencode(
      ~ [
          ~ {
              - mode = "REQUIRED"
                name = "note"
            },
        ]
    )
