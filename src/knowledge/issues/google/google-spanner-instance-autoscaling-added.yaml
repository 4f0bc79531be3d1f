id: google-spanner-instance-autoscaling-added
title: Adding autoscaling to an instance can fail
types: [google_spanner_instance]
actions: [update]
match:
  - path: autoscaling_config
    change: added
explanation: >-
  Early 5.x providers update the autoscaling limits one by one, which Spanner refuses on an instance that has no
  autoscaling yet.
remedy: Upgrade the provider, or turn autoscaling on with `gcloud` first.
url: https://github.com/hashicorp/terraform-provider-google/issues/16983
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/16888
example: |
  + autoscaling_config {
      + autoscaling_limits {
          + max_processing_units = 2000
        }
    }
lookalike: |
  ~ processing_units = 1000 -> 2000
