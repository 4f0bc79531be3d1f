id: google-sql-deletion-protection-local
title: This flag guards against Terraform only
types: [google_sql_database_instance]
actions: [update]
match:
  - path: deletion_protection
    after: true
    where:
      - { at: settings.deletion_protection_enabled, after: { is: zero }, orHidden: true }
explanation: >-
  `deletion_protection` lives in the state and never reaches Cloud SQL. The console, `gcloud` and the API can still
  delete the instance.
remedy: Also set `deletion_protection_enabled = true` in `settings`.
url: https://github.com/hashicorp/terraform-provider-google/issues/12999
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/16074
  - https://github.com/hashicorp/terraform-provider-google/issues/12344
  - https://github.com/terraform-google-modules/terraform-google-sql-db/issues/342
example: |
  ~ deletion_protection = false -> true
lookalike: |
  ~ settings {
      ~ deletion_protection_enabled = false -> true
    }
