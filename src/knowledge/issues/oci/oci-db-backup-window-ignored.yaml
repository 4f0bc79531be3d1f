id: oci-db-backup-window-ignored
title: A new backup window is not applied
types: [oci_database_db_system, oci_database_database]
actions: [update]
match:
  - path: db_home.database.db_backup_config.auto_backup_window
    change: changed
  - path: database.db_backup_config.auto_backup_window
    change: changed
alerts: [silently-ignored]
fixed: 4.100.0
explanation: >-
  The apply succeeds, the database keeps its old slot, and the next plan shows the same line. The changelog lists a
  fix in provider 4.100.0, and the report is still open.
remedy: Use a recent provider and check the slot afterwards, or change it in the console.
url: https://github.com/oracle/terraform-provider-oci/issues/1638
example: |
  ~ db_home {
      ~ database {
          ~ db_backup_config {
              ~ auto_backup_window = "SLOT_ONE" -> "SLOT_FOUR"
            }
        }
    }
lookalike: |
  ~ db_home {
      ~ database {
          ~ db_backup_config {
              ~ recovery_window_in_days = 15 -> 30
            }
        }
    }
