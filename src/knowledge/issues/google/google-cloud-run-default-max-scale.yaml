id: google-cloud-run-default-max-scale
title: Cloud Run fills in `maxScale`
types: [google_cloud_run_service]
match:
  - path: [template, metadata, annotations, autoscaling.knative.dev/maxScale]
    before: [100, 1000]
    change: removed
  - path: template.metadata
    change: removed
    before: { has: { annotations: { has: { autoscaling.knative.dev/maxScale: [100, 1000] } } } }
explanation: >-
  A revision with no `maxScale` annotation is given the default limit, and the provider tries to remove it on every
  plan. Dropping the same figure that was set on purpose prints this diff too.
remedy: Write the annotation with the limit that you want.
url: https://github.com/hashicorp/terraform-provider-google/issues/5587
example: |
  ~ template {
      ~ metadata {
          ~ annotations = {
              - "autoscaling.knative.dev/maxScale" = "1000" -> null
            }
        }
    }
lookalike: |
  ~ template {
      ~ metadata {
          ~ annotations = {
              - "autoscaling.knative.dev/maxScale" = "4" -> null
            }
        }
    }
