id: google-bigquery-materialized-view-query-in-place
title: A materialized view's query can't be edited
types: [google_bigquery_table]
actions: [update]
match:
  - path: materialized_view.query
    change: changed
class: replacement
alerts: [apply-may-fail]
fixed: 3.60.0
warnIfVersionUnknown: true
explanation: >-
  BigQuery rejects an update to the query. The view has to be dropped and built again.
remedy: Upgrade the provider, or apply with `-replace`.
url: https://github.com/hashicorp/terraform-provider-google/issues/8579
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/8310
example: |
  ~ materialized_view {
      ~ query = "SELECT a FROM sales.orders" -> "SELECT a, b FROM sales.orders"
    }
lookalike: |
  ~ view {
      ~ query = "SELECT a FROM sales.orders" -> "SELECT a, b FROM sales.orders"
    }
