id: google-bigquery-table-type-aliases
title: One column type under two names
types: [google_bigquery_table]
match:
  - path: schema.**.type
    synonyms:
      [
        [INTEGER, INT64],
        [FLOAT, FLOAT64],
        [BOOLEAN, BOOL],
        [RECORD, STRUCT],
        [NUMERIC, DECIMAL],
        [BIGNUMERIC, BIGDECIMAL],
      ]
  - path: schema.**.type
    same: case
class: cosmetic
explanation: >-
  BigQuery takes GoogleSQL type names and answers with its older ones. Whenever the schema is printed, each such column
  looks changed.
remedy: Write the type as the state has it.
url: https://github.com/hashicorp/terraform-provider-google/issues/9132
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/8774
example: |
  ~ schema = jsonencode(
      ~ [
          ~ {
                name = "total"
              ~ type = "INTEGER" -> "INT64"
            },
        ]
    )
lookalike: |
  ~ schema = jsonencode(
      ~ [
          ~ {
                name = "total"
              ~ type = "INTEGER" -> "FLOAT64"
            },
        ]
    )
