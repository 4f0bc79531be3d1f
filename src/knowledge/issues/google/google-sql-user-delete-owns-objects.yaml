id: google-sql-user-delete-owns-objects
title: A PostgreSQL user that owns objects can't be deleted
types: [google_sql_user]
actions: [delete]
match:
  - where:
      - { at: deletion_policy, before: { not: ABANDON }, orHidden: true }
      - { at: host, before: { is: zero }, orHidden: true }
explanation: >-
  PostgreSQL won't drop a role that owns objects or holds privileges, and Cloud SQL passes that on as a 400.
remedy: Reassign what the user owns, or apply `deletion_policy = "ABANDON"` first.
url: https://github.com/hashicorp/terraform-provider-google/issues/3820
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/7677
  - https://github.com/hashicorp/terraform-provider-google/issues/7873
example: |
  # google_sql_user.main will be destroyed
    - resource "google_sql_user" "main" {
        - instance = "orders" -> null
        - name = "app" -> null
      }
lookalike: |
  # google_sql_user.main will be destroyed
    - resource "google_sql_user" "main" {
        - deletion_policy = "ABANDON" -> null
        - name = "app" -> null
      }
