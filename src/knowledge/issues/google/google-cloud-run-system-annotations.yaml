id: google-cloud-run-system-annotations
title: Cloud Run writes its own annotations and labels
types: [google_cloud_run_service, google_cloud_run_domain_mapping]
match:
  - path: ['**', annotations, run.googleapis.com/operation-id]
    change: removed
  - path: ['**', annotations, run.googleapis.com/ingress-status]
    change: removed
  - path: ['**', annotations, run.googleapis.com/urls]
    change: removed
  - path: ['**', annotations, run.googleapis.com/ingress]
    before: all
    change: removed
  - path: ['**', annotations, run.googleapis.com/sandbox]
    before: gvisor
    change: removed
  - path: ['**', annotations, serving.knative.dev/creator]
    change: removed
  - path: ['**', annotations, serving.knative.dev/lastModifier]
    change: removed
  - path: ['**', labels, run.googleapis.com/startupProbeType]
    change: removed
  - path: ['**', labels, cloud.googleapis.com/location]
    change: removed
class: server-default
explanation: >-
  The API records status and defaults in a service's metadata. The configuration doesn't have these keys, so the
  provider tries to remove them and the API writes them again.
remedy: Upgrade the provider, or add the keys to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/8380
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/7938
  - https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/pull/1436
  - https://github.com/terraform-google-modules/terraform-google-slo/pull/114
example: |
  ~ metadata {
      ~ annotations = {
          - "run.googleapis.com/ingress" = "all" -> null
        }
    }
lookalike: |
  ~ metadata {
      ~ annotations = {
          - "run.googleapis.com/ingress" = "internal" -> null
        }
    }
