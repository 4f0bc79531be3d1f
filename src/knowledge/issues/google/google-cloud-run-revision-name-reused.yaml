id: google-cloud-run-revision-name-reused
title: A new revision needs a new name
types: [google_cloud_run_v2_service, google_cloud_run_service]
actions: [update]
match:
  - path: template.containers
    where:
      - { at: /template.revision, changed: false, after: { is: set } }
  - path: template.spec
    where:
      - { at: /template.metadata.name, changed: false, after: { is: set } }
      - { at: /autogenerate_revision_name, after: false }
alerts: [apply-may-fail]
explanation: >-
  The changed template is sent under the name of the revision that is running, and Cloud Run answers 409. The name is
  often one that the console or `gcloud` left behind.
remedy: >-
  Set `autogenerate_revision_name = true`, or on a v2 service remove `revision` from the configuration and from
  `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/14569
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/5898
  - https://github.com/hashicorp/terraform-provider-google/issues/9438
  - https://github.com/hashicorp/terraform-provider-google/issues/13410
  - https://github.com/hashicorp/terraform-provider-google/issues/7295
example: |
  ~ template {
        revision = "api-00032-zun"
      ~ containers {
          ~ image = "api:1" -> "api:2"
        }
    }
lookalike: |
  ~ template {
      ~ revision = "api-1" -> "api-2"
      ~ containers {
          ~ image = "api:1" -> "api:2"
        }
    }
