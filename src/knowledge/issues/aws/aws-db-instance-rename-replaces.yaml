id: aws-db-instance-rename-replaces
title: RDS can rename an instance without destroying it
types: [aws_db_instance]
actions: [replace]
match:
  - path: identifier
    before: { matches: . }
    after: { matches: . }
explanation: >-
  Older providers destroy the database, with its data, to change `identifier`. RDS can rename it in place, which
  changes only the endpoint.
remedy: Upgrade the provider, which then plans an update.
url: https://github.com/hashicorp/terraform/issues/11636
alsoReported:
  - https://github.com/hashicorp/terraform/issues/6080
example: |
  ~ identifier = "orders" -> "orders-eu" # forces replacement
lookalike: |
  ~ identifier = "orders" -> "orders-eu"
