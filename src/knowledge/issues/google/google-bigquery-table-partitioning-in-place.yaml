id: google-bigquery-table-partitioning-in-place
title: A table's partitioning is fixed
types: [google_bigquery_table]
actions: [update]
match:
  - path: time_partitioning.type
    before: [HOUR, DAY, MONTH, YEAR]
    after: [HOUR, DAY, MONTH, YEAR]
class: replacement
alerts: [apply-may-fail]
explanation: >-
  BigQuery can't give an existing table another partitioning. The provider replaces the table for a new `field`, and
  plans a new `type` as an update.
remedy: Copy the rows into a new table that is partitioned as you want.
url: https://github.com/dataform-co/dataform/issues/590
example: |
  ~ time_partitioning {
      ~ type = "DAY" -> "MONTH"
    }
lookalike: |
  ~ time_partitioning {
      ~ expiration_ms = 86400000 -> 172800000
    }
