id: postgresql-grant-new-tables
title: One table without the grant makes it all look missing
types: [postgresql_grant]
actions: [update, replace]
match:
  - path: privileges
    change: added
    where:
      - { at: /privileges, before: { is: empty } }
explanation: >-
  A grant on all tables covers only those that existed. When a newer table lacks it, the provider reports that table's
  privileges for the whole schema, and revokes and grants again.
remedy: Add a `postgresql_default_privileges` for the role that creates the tables.
url: https://github.com/cyrilgdn/terraform-provider-postgresql/issues/106
alsoReported:
  - https://github.com/cyrilgdn/terraform-provider-postgresql/issues/303
  - https://github.com/cyrilgdn/terraform-provider-postgresql/issues/197
example: |
  ~ privileges = [
      + "SELECT",
    ]
lookalike: |
  ~ privileges = [
      + "SELECT",
        "INSERT",
    ]
