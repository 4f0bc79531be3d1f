id: aws-db-instance-oracle-name-case
title: Oracle stores the database name in capitals
types: [aws_db_instance]
match:
  - path: name
    before: { matches: '^[A-Z0-9]{1,8}$' }
    same: case
    where:
      - { at: /engine, after: { matches: ^oracle }, orHidden: true }
  - path: db_name
    before: { matches: '^[A-Z0-9]{1,8}$' }
    same: case
    where:
      - { at: /engine, after: { matches: ^oracle }, orHidden: true }
explanation: >-
  RDS for Oracle reports the database name in upper case, so a lower-case name plans a replacement on every run. On
  other engines the case can matter.
remedy: >-
  On Oracle, write the name in capitals.
url: https://github.com/hashicorp/terraform-provider-aws/issues/84
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/6075
example: |2
    # aws_db_instance.main must be replaced
  -/+ resource "aws_db_instance" "main" {
        ~ db_name = "ORDERS" -> "orders" # forces replacement
          engine  = "oracle-ee"
      }
lookalike: |2
    # aws_db_instance.main must be replaced
  -/+ resource "aws_db_instance" "main" {
        ~ db_name = "ORDERS" -> "billing" # forces replacement
          engine  = "oracle-ee"
      }
