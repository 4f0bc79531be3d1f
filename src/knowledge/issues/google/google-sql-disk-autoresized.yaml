id: google-sql-disk-autoresized
title: Shrinking a grown disk destroys the database
types: [google_sql_database_instance]
actions: [replace]
match:
  - path: settings.disk_size
    change: shrinks
explanation: >-
  With `disk_autoresize` on, Cloud SQL grows the disk past the size in the configuration. A disk can't shrink, so the
  provider plans to delete the instance and create an empty one.
remedy: >-
  Don't apply. Remove `disk_size` or raise it to the current size. From 7.4.0 the provider allows for automatic growth.
url: https://github.com/hashicorp/terraform-provider-google/issues/18296
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/4579
  - https://github.com/hashicorp/terraform-provider-google/issues/14671
  - https://github.com/hashicorp/terraform-provider-google/issues/18250
  - https://github.com/hashicorp/terraform-provider-google/issues/9845
  - https://github.com/terraform-google-modules/terraform-google-sql-db/issues/85
example: |
  ~ settings {
      ~ disk_size = 34 -> 10 # forces replacement
    }
lookalike: |
  ~ settings {
      ~ disk_size = 10 -> 34
    }
