id: google-bigquery-transfer-source-path-in-place
title: A transfer's source path is immutable
types: [google_bigquery_data_transfer_config]
actions: [update]
match:
  - path: params.data_path_template
    change: changed
    after: { matches: . }
class: replacement
alerts: [apply-may-fail]
fixed: 4.46.0
warnIfVersionUnknown: true
explanation: >-
  The transfer service rejects a new path on a Cloud Storage transfer. Older providers treat all of `params` as open to
  update.
remedy: Upgrade the provider, or apply with `-replace`.
url: https://github.com/hashicorp/terraform-provider-google/issues/6992
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/12013
  - https://github.com/hashicorp/terraform-provider-google/issues/11237
example: |
  ~ params = {
      ~ "data_path_template" = "gs://lake/a/*.csv" -> "gs://lake/b/*.csv"
    }
lookalike: |
  ~ params = {
      ~ "max_bad_records" = "0" -> "5"
    }
