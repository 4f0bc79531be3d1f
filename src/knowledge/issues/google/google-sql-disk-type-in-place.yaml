id: google-sql-disk-type-in-place
title: Cloud SQL can't move between HDD and SSD
types: [google_sql_database_instance]
actions: [update]
match:
  - path: settings.disk_type
    before: PD_HDD
    after: PD_SSD
  - path: settings.disk_type
    before: PD_SSD
    after: PD_HDD
class: replacement
alerts: [apply-may-fail]
explanation: >-
  The storage type is fixed when the instance is created. `PD_SSD` can also be the provider's default, showing up on an
  instance that has always had HDD.
remedy: Write the type that the instance has. For another type, restore a backup to a new instance.
url: https://github.com/hashicorp/terraform-provider-google/issues/13402
example: |
  ~ settings {
      ~ disk_type = "PD_HDD" -> "PD_SSD"
    }
lookalike: |
  ~ settings {
      ~ disk_size = 10 -> 20
    }
