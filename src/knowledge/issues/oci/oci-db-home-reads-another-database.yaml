id: oci-db-home-reads-another-database
title: The home is compared with another of its databases
types: [oci_database_db_home]
actions: [replace]
match:
  - path: database.db_name
    change: changed
    after: { matches: '.' }
explanation: >-
  When an older database is moved into a home, the provider can read that one in place of the database it created. The
  names then differ, and the whole home is replaced.
remedy: >-
  If you didn't rename it, do not apply. Ignore changes to `database`, and manage each one with
  `oci_database_database`.
url: https://github.com/oracle/terraform-provider-oci/issues/1532
example: |
  ~ database {
      ~ db_name = "HR" -> "SALES" # forces replacement
    }
lookalike: |
  ~ display_name = "a" -> "b" # forces replacement
