id: aws-db-instance-replica-database-name
title: A replica takes its source's database name
types: [aws_db_instance]
actions: [replace]
match:
  - path: db_name
    change: changed
    where:
      - { at: replicate_source_db, after: { is: set } }
  - path: name
    change: changed
    where:
      - { at: replicate_source_db, after: { is: set } }
explanation: >-
  RDS ignores the database name given for a read replica. The new replica gets the source's name again, so every apply
  replaces it.
remedy: Remove the database name from the replica.
url: https://github.com/hashicorp/terraform-provider-aws/issues/16880
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-rds/issues/458
example: |
  ~ db_name = "orders" -> "orders_copy" # forces replacement
    replicate_source_db = "orders"
lookalike: |
  ~ db_name = "orders" -> "sales" # forces replacement
