id: oci-db-version-patch-level
title: OCI records the patch level of the release
types: [oci_database_db_system, oci_database_db_home]
match:
  - path: db_home.db_version
    before: { matches: '^(?<release>1[89]|2\d)\.[\d.]+$' }
    after: { matches: '^{{release}}\.0\.0\.0$' }
  - path: db_home.db_version
    before: { matches: '^(?<release>1[12]\.\d\.\d\.\d)\.\d+$' }
    after: { matches: '^{{release}}$' }
  - path: db_version
    before: { matches: '^(?<release>1[89]|2\d)\.[\d.]+$' }
    after: { matches: '^{{release}}\.0\.0\.0$' }
  - path: db_version
    before: { matches: '^(?<release>1[12]\.\d\.\d\.\d)\.\d+$' }
    after: { matches: '^{{release}}$' }
class: server-default
explanation: >-
  The configuration names a release, and the service reports the patch level that it installed. A rebuild would ask
  for the same release again, and lose the database.
remedy: Upgrade the provider, or ignore changes to `db_version`.
url: https://github.com/oracle/terraform-provider-oci/issues/814
alsoReported:
  - https://github.com/oracle/terraform-provider-oci/issues/767
example: |
  ~ db_home {
      ~ db_version = "19.21.0.0.0" -> "19.0.0.0" # forces replacement
    }
lookalike: |
  ~ db_home {
      ~ db_version = "19.21.0.0.0" -> "21.0.0.0" # forces replacement
    }
