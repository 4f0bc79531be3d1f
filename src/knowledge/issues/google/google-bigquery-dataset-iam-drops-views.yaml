id: google-bigquery-dataset-iam-drops-views
title: Dataset IAM resources remove authorized views
types: [google_bigquery_dataset_iam_binding, google_bigquery_dataset_iam_policy]
actions: [create, update]
match:
  - path: members
  - path: policy_data
explanation: >-
  These resources rewrite the dataset's whole access list from IAM bindings, which can't express authorized views,
  routines or datasets. Any such grants are deleted, and the plan doesn't show it. `google_bigquery_dataset_iam_member`
  did the same before 6.39.0.
remedy: On a dataset with authorized views, grant all access with `google_bigquery_dataset_access`.
url: https://github.com/hashicorp/terraform-provider-google/issues/12278
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/11218
  - https://github.com/hashicorp/terraform-provider-google/issues/10156
example: |
  ~ members = [
      + "group:bi@example.com",
    ]
lookalike: |
  ~ etag = "BwYa" -> "BwYb"
