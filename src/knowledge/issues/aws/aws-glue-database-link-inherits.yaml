id: aws-glue-database-link-inherits
title: A resource link reports its target's details
types: [aws_glue_catalog_database]
actions: [update]
match:
  - path: description
    after: { is: zero }
    where:
      - { at: /target_database, before: { is: set }, changed: false }
  - path: federated_database
    change: removed
    where:
      - { at: /target_database, before: { is: set }, changed: false }
  - path: parameters.createdBy
    after: { is: zero }
    where:
      - { at: /target_database, before: { is: set }, changed: false }
  - path: parameters.ownerAccountId
    after: { is: zero }
    where:
      - { at: /target_database, before: { is: set }, changed: false }
class: server-default
explanation: >-
  A database with `target_database` is only a link, and Glue fills in details from the database that it points at. The
  provider plans to clear them on every run.
remedy: Add the reported arguments to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/21701
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/46853
example: |
  - description = "Shared sales data" -> null
    target_database {
        database_name = "sales"
    }
lookalike: |
  - description = "Shared sales data" -> null
