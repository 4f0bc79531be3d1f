id: google-bigquery-table-schema-replaces
title: This schema change deletes the table's data
types: [google_bigquery_table]
actions: [replace]
match:
  - path: schema
    change: removed
    before: { has: { name: { is: set } } }
  - path: schema
    change: added
    after: { has: { mode: REQUIRED } }
  - path: schema.**.name
    change: changed
  - path: schema.**.mode
    after: [REQUIRED, REPEATED]
explanation: >-
  The provider replaces a table to rename a column, add a required one or tighten a mode, and before 5.25.0 to drop
  one. The new table is empty. A column added outside Terraform counts as one to drop.
remedy: Make the change with `ALTER TABLE`, then write the resulting schema in the configuration.
url: https://github.com/hashicorp/terraform-provider-google/issues/8710
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/8630
  - https://github.com/hashicorp/terraform-provider-google/issues/8724
example: |
  # google_bigquery_table.main must be replaced
  -/+ resource "google_bigquery_table" "main" {
        ~ schema = jsonencode(
            ~ [
                ~ {
                    ~ mode = "NULLABLE" -> "REQUIRED"
                      name = "email"
                  },
              ] # forces replacement
          )
      }
lookalike: |
  ~ table_id = "orders" -> "orders_v2" # forces replacement
