id: google-bigquery-dataset-legacy-roles
title: BigQuery stores three roles under their old names
types: [google_bigquery_dataset, google_bigquery_dataset_access]
match:
  - path: '**.role'
    synonyms:
      [[OWNER, roles/bigquery.dataOwner], [WRITER, roles/bigquery.dataEditor], [READER, roles/bigquery.dataViewer]]
class: cosmetic
explanation: >-
  BigQuery accepts the predefined data roles and answers with `OWNER`, `WRITER` or `READER`. The grants are the same,
  but they never match the configuration.
remedy: Write the old names, or upgrade the provider to 6.48.0 or later.
url: https://github.com/hashicorp/terraform-provider-google/issues/5350
example: |
  - access {
      - group_by_email = "bi@example.com" -> null
      - role = "READER" -> null
    }
  + access {
      + group_by_email = "bi@example.com"
      + role = "roles/bigquery.dataViewer"
    }
lookalike: |
  - access {
      - group_by_email = "bi@example.com" -> null
      - role = "READER" -> null
    }
  + access {
      + group_by_email = "bi@example.com"
      + role = "roles/bigquery.dataEditor"
    }
