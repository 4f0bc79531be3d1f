id: google-sql-edition-downgrade
title: The Enterprise edition has no data cache
types: [google_sql_database_instance]
actions: [update]
match:
  - path: settings.edition
    before: ENTERPRISE_PLUS
    after: ENTERPRISE
explanation: >-
  Cloud SQL rejects the downgrade with a 400 while the data cache is on, and the two editions have different machine
  tiers. A downgrade that goes through restarts the instance.
remedy: Set `data_cache_enabled = false` and choose an Enterprise `tier` in the same change.
url: https://github.com/hashicorp/terraform-provider-google/issues/20010
example: |
  ~ settings {
      ~ edition = "ENTERPRISE_PLUS" -> "ENTERPRISE"
    }
lookalike: |
  ~ settings {
      ~ edition = "ENTERPRISE" -> "ENTERPRISE_PLUS"
    }
