id: aws-glue-iceberg-parameters-removed
title: Without these, the table is no longer an Iceberg table
types: [aws_glue_catalog_table]
actions: [update]
match:
  - path: parameters.metadata_location
    change: removed
  - path: parameters.table_type
    change: removed
    before: { matches: ^(ICEBERG|iceberg)$ }
class: real
explanation: >-
  Glue and the query engines keep an Iceberg table's current metadata file in its parameters. An update that drops them
  leaves a table that can't be queried.
remedy: Upgrade the provider, or add `parameters` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/33370
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/33374
example: |
  ~ parameters = {
      - "metadata_location" = "s3://lake/orders/metadata/00001.metadata.json" -> null
      - "table_type" = "ICEBERG" -> null
    }
lookalike: |
  ~ parameters = {
      - "classification" = "csv" -> null
    }
