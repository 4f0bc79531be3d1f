id: google-cloud-run-client-stamp
title: A note of which tool deployed last
types: [google_cloud_run_service, google_cloud_run_v2_service, google_cloud_run_v2_job]
match:
  - path: ['**', annotations, run.googleapis.com/client-*]
    change: removed
  - path: ['**', annotations, client.knative.dev/user-image]
    change: removed
  - path: client
    before: [gcloud, cloud-console]
    after: { is: zero }
  - path: client_version
    change: removed
class: server-default
explanation: >-
  `gcloud` and the console record their own name and version on a service when they deploy it. Removing the note
  changes no setting, though it can roll out a new revision.
remedy: Add these keys to `ignore_changes` if other tools deploy the service.
url: https://github.com/hashicorp/terraform-provider-google/issues/8599
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/8814
example: |
  ~ metadata {
      ~ annotations = {
          - "run.googleapis.com/client-name" = "gcloud" -> null
        }
    }
lookalike: |
  ~ metadata {
      ~ annotations = {
          - "run.googleapis.com/vpc-access-connector" = "core" -> null
        }
    }
