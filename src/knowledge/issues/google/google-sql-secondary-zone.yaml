id: google-sql-secondary-zone
title: Cloud SQL picks the standby's zone
types: [google_sql_database_instance]
match:
  - path: settings.location_preference.secondary_zone
    change: removed
introduced: 4.28.0
explanation: >-
  A highly available instance reports the zone that Cloud SQL chose for its standby. Release 4.28.0 began reading it,
  and tries to remove it where the configuration names none. Dropping a zone that was chosen on purpose prints the same
  diff.
remedy: Write the zone as shown, or add it to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/12099
example: |
  ~ settings {
      ~ location_preference {
          - secondary_zone = "us-east1-c" -> null
        }
    }
lookalike: |
  ~ settings {
      ~ location_preference {
          ~ secondary_zone = "us-east1-c" -> "us-east1-d"
        }
    }
