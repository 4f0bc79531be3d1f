id: google-deletion-protection-blocks-destroy
title: Deletion protection will stop this apply
types:
  [
    google_bigquery_table,
    google_sql_database_instance,
    google_container_cluster,
    google_compute_instance,
    google_spanner_database,
    google_bigtable_instance,
    google_cloud_run_v2_service,
    google_cloud_run_v2_job,
    google_folder,
  ]
actions: [delete, replace]
match:
  - where:
      - { at: deletion_protection, before: true }
      - { at: deletion_policy, before: { not: ABANDON }, orHidden: true }
alerts: [apply-may-fail]
explanation: >-
  The provider won't destroy a resource whose state has `deletion_protection = true`. Turning it off in the same run
  doesn't help, and resources that depend on this one may already be gone when the apply stops.
remedy: If you mean to destroy it, apply `deletion_protection = false` by itself first.
url: https://github.com/hashicorp/terraform-provider-google/issues/10861
alsoReported:
  - https://github.com/jenkins-x/terraform-google-jx/issues/233
example: |
  # google_bigquery_table.main will be destroyed
    - resource "google_bigquery_table" "main" {
        - deletion_protection = true -> null
        - table_id = "orders" -> null
      }
lookalike: |
  # google_bigquery_table.main will be destroyed
    - resource "google_bigquery_table" "main" {
        - deletion_protection = false -> null
        - table_id = "orders" -> null
      }
