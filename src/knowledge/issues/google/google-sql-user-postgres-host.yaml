id: google-sql-user-postgres-host
title: PostgreSQL users have no host
types: [google_sql_user]
actions: [replace]
match:
  - path: host
    before: { is: zero }
    after: { matches: '.' }
explanation: >-
  Only MySQL users have a host. For PostgreSQL the API drops it, so a `host` in the configuration replaces the user on
  every run.
remedy: For a PostgreSQL instance, remove `host`.
url: https://github.com/hashicorp/terraform-provider-google/issues/1057
example: |
  + host = "%" # forces replacement
lookalike: |
  ~ host = "10.0.0.%" -> "%" # forces replacement
