id: oci-db-system-home-missing-from-state
title: The state has no database home
types: [oci_database_db_system]
actions: [replace]
match:
  - path: db_home
    change: added
  - path: db_home.db_version
    change: added
    after: { matches: '.' }
explanation: >-
  After an import with an old provider, or an upgrade to 3.90.1 or later, the state can lack the system's home. The
  configured one then looks new, and rebuilds a system that already has it.
remedy: Do not apply. Import the system again with a current provider, or ignore changes to `db_home`.
url: https://github.com/oracle/terraform-provider-oci/issues/719
alsoReported:
  - https://github.com/oracle/terraform-provider-oci/issues/830
  - https://github.com/oracle/terraform-provider-oci/issues/1166
example: |
  ~ db_home {
      + db_version = "19.0.0.0" # forces replacement
    }
lookalike: |
  ~ db_home {
      ~ db_version = "19.0.0.0" -> "21.0.0.0" # forces replacement
    }
