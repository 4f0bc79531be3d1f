id: google-cloud-run-default-max-instances
title: Cloud Run fills in a limit of 100 instances
types: [google_cloud_run_v2_service]
match:
  - path: template.scaling.max_instance_count
    before: 100
    after: { is: zero }
  - path: template.scaling
    change: removed
    before: { only: { max_instance_count: 100 } }
fixed: 7.44.0
explanation: >-
  With no maximum in the configuration, the API reports its default, usually 100, and the provider tries to clear it on
  every plan. Dropping a limit of 100 that was set on purpose prints the same diff.
remedy: Write `max_instance_count`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/20399
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/18526
example: |
  ~ template {
      ~ scaling {
          - max_instance_count = 100 -> null
        }
    }
lookalike: |
  ~ template {
      ~ scaling {
          - max_instance_count = 5 -> null
        }
    }
