id: google-data-pipeline-schedule-stays
title: Removing the schedule leaves its job running
types: [google_data_pipeline_pipeline]
actions: [update]
match:
  - path: schedule_info
    change: removed
alerts: [silently-ignored]
explanation: >-
  The Cloud Scheduler job behind the schedule isn't deleted, so the pipeline goes on running at the old times.
remedy: Delete or pause the Cloud Scheduler job yourself.
url: https://github.com/hashicorp/terraform-provider-google/issues/17489
example: |
  - schedule_info {
      - schedule = "0 * * * *" -> null
    }
lookalike: |
  ~ schedule_info {
      ~ schedule = "0 * * * *" -> "30 * * * *"
    }
