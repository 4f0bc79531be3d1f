id: oci-db-system-import-from-backup
title: An import doesn't know that the system was restored or cloned
types: [oci_database_db_system]
actions: [replace]
match:
  - path: source
    before: NONE
    after: [DB_BACKUP, DB_SYSTEM, DATABASE]
  - path: db_home.database.backup_id
    change: added
    after: { matches: '^ocid1' }
  - path: source_db_system_id
    change: added
    after: { matches: '^ocid1' }
explanation: >-
  How a system was first made isn't read on import. A configuration that names its backup or source then forces a new
  restore, and all changes since are lost.
remedy: Ignore changes to `source`, `source_db_system_id` and `backup_id`.
url: https://github.com/oracle/terraform-provider-oci/issues/1470
example: |
  ~ source = "NONE" -> "DB_BACKUP" # forces replacement
lookalike: |
  ~ hostname = "a" -> "b" # forces replacement
