id: google-bigquery-table-clustering-replaces
title: Clustering doesn't need a new table
types: [google_bigquery_table]
actions: [replace]
match:
  - path: clustering
    after: { is: set }
fixed: 3.39.0
explanation: >-
  Older providers drop the table, with its rows, to change the clustering columns. BigQuery can change them in place.
remedy: Upgrade the provider before you apply this.
url: https://github.com/hashicorp/terraform-provider-google/issues/7178
example: |
  ~ clustering = [ # forces replacement
      + "host",
    ]
lookalike: |
  ~ clustering = [
      + "host",
    ]
