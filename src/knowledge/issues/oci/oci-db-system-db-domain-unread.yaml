id: oci-db-system-db-domain-unread
title: >-
  `db_domain` isn't read back
types: [oci_database_db_system]
actions: [replace]
match:
  - path: db_home.database.db_domain
    change: added
    after: { matches: '.' }
fixed: 8.13.0
explanation: >-
  The state loses `db_domain` after the system is created, so the configured value looks new and rebuilds the database
  in every plan. If it was created with this domain, the replacement gains nothing.
remedy: Upgrade the provider, or ignore changes to `db_home[0].database[0].db_domain`.
url: https://github.com/oracle/terraform-provider-oci/issues/1930
example: |
  ~ db_home {
      ~ database {
          + db_domain = "data.example" # forces replacement
        }
    }
lookalike: |
  ~ db_home {
      ~ database {
          ~ db_domain = "a.example" -> "b.example" # forces replacement
        }
    }
