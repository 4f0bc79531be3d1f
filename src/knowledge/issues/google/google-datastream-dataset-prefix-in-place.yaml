id: google-datastream-dataset-prefix-in-place
title: A stream's dataset prefix is immutable
types: [google_datastream_stream]
actions: [update]
match:
  - path: destination_config.bigquery_destination_config.source_hierarchy_datasets.dataset_template.dataset_id_prefix
    after: { matches: . }
class: replacement
explanation: >-
  Datastream fixes how it names BigQuery datasets when the stream is created. The provider plans an update all the
  same.
remedy: Apply with `-replace`, and expect a new backfill.
url: https://github.com/hashicorp/terraform-provider-google/issues/18644
example: |
  ~ destination_config {
      ~ bigquery_destination_config {
          ~ source_hierarchy_datasets {
              ~ dataset_template {
                  ~ dataset_id_prefix = "raw" -> "landing"
                }
            }
        }
    }
lookalike: |
  ~ display_name = "Orders" -> "Orders to BigQuery"
