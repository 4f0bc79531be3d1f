id: oci-db-version-pinned-patch
title: A pinned patch level rebuilds a patched database
types: [oci_database_db_system]
actions: [replace]
match:
  - path: db_home.db_version
    before: { matches: '^(?<release>\d+)(\.\d+){4}$' }
    after: { matches: '^{{release}}(\.\d+){4}$' }
explanation: >-
  The configuration names another exact patch level than the system has, as happens after patching outside Terraform.
  The provider doesn't patch: it destroys the system and builds one at that level.
remedy: Write the level that the system has, or only the release.
url: https://github.com/oracle/terraform-provider-oci/issues/832
example: |
  ~ db_home {
      ~ db_version = "12.1.0.2.200714" -> "12.1.0.2.200114" # forces replacement
    }
lookalike: |
  ~ db_home {
      ~ db_version = "12.1.0.2.200714" -> "19.0.0.0" # forces replacement
    }
