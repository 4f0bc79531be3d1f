id: aws-glue-iceberg-imported-table-replaced
title: An imported Iceberg table is deleted and created again
types: [aws_glue_catalog_table]
actions: [replace]
match:
  - path: open_table_format_input
    change: added
explanation: >-
  An import reads the schema into `storage_descriptor` and leaves `open_table_format_input` empty. The new table would
  start with no link to the existing data.
remedy: Add `open_table_format_input` to `ignore_changes` for imported tables.
url: https://github.com/hashicorp/terraform-provider-aws/issues/46999
example: |
  + open_table_format_input { # forces replacement
      + iceberg_input {
          + metadata_operation = "CREATE"
        }
    }
lookalike: |
  ~ name = "orders" -> "sales" # forces replacement
