id: google-sql-null-settings
title: Unset Cloud SQL settings come back empty
types: [google_sql_database_instance]
match:
  - path: settings.*
    before: { matches: '^$' }
    after: { is: 'null' }
class: cosmetic
explanation: >-
  The API answers with an empty string for settings such as `collation` and `time_zone` that were never set. A null in
  the configuration then shows as a removal on every plan.
remedy: Nothing is needed. To quiet the plan, leave the arguments out.
url: https://github.com/hashicorp/terraform-provider-google/issues/29237
example: |
  ~ settings {
      - time_zone = "" -> null
    }
lookalike: |
  ~ settings {
      - time_zone = "UTC" -> null
    }
