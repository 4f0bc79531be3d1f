id: aws-glue-iceberg-columns-not-applied
title: Iceberg's own schema doesn't follow these columns
types: [aws_glue_catalog_table]
actions: [update]
match:
  - path: storage_descriptor.columns
    where:
      - { at: /open_table_format_input, after: { is: set } }
explanation: >-
  The update changes the columns in the Glue catalog and writes no new Iceberg metadata. Queries go on seeing the old
  schema.
remedy: Change the schema with `ALTER TABLE`, or upgrade the provider and describe it in `iceberg_table_input`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/36641
example:
  before:
    {
      open_table_format_input: [{ iceberg_input: [{ version: '2' }] }],
      storage_descriptor: [{ columns: [{ name: a }] }],
    }
  after:
    {
      open_table_format_input: [{ iceberg_input: [{ version: '2' }] }],
      storage_descriptor: [{ columns: [{ name: a }, { name: b }] }],
    }
lookalike:
  before: { open_table_format_input: [], storage_descriptor: [{ columns: [{ name: a }] }] }
  after: { open_table_format_input: [], storage_descriptor: [{ columns: [{ name: a }, { name: b }] }] }
