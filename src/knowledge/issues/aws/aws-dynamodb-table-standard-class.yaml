id: aws-dynamodb-table-standard-class
title: DynamoDB reports no class for a standard table
types: [aws_dynamodb_table]
match:
  - path: table_class
    before: { is: zero }
    after: STANDARD
explanation: >-
  A table whose class was never changed has none on record, so `STANDARD` was planned again on every run.
remedy: >-
  Upgrade the provider, or leave `table_class` out.
url: https://github.com/terraform-aws-modules/terraform-aws-dynamodb-table/issues/67
example: |
  + table_class = "STANDARD"
lookalike: |
  + table_class = "STANDARD_INFREQUENT_ACCESS"
