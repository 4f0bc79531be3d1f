id: oci-database-backup-destination-replaces
title: A backup destination replaces the database
types: [oci_database_database]
actions: [replace]
match:
  - path: database.db_backup_config.backup_destination_details.type
    after: { matches: '.' }
fixed: 6.30.0
explanation: OCI can give an existing database a backup destination. These providers destroy the database to do so.
remedy: Upgrade the provider, or set the destination in the console first.
url: https://github.com/oracle/terraform-provider-oci/issues/1962
example: |
  ~ database {
      ~ db_backup_config {
          + backup_destination_details { # forces replacement
              + type = "DBRS"
            }
        }
    }
lookalike: |
  ~ database {
      ~ db_backup_config {
          + backup_destination_details {
              + type = "DBRS"
            }
        }
    }
