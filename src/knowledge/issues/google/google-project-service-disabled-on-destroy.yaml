id: google-project-service-disabled-on-destroy
title: Destroying this turns the API off for the whole project
types: [google_project_service]
actions: [delete, replace]
match:
  - where:
      - { at: disable_on_destroy, before: true }
explanation: >-
  The API is disabled for everything in the project, even if it was on before Terraform or another configuration also
  enables it. Some services delete their resources when that happens. This was the default before version 7.
remedy: Apply `disable_on_destroy = false` first.
url: https://github.com/hashicorp/terraform-provider-google/issues/18058
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/6309
example: |
  # google_project_service.main will be destroyed
    - resource "google_project_service" "main" {
        - disable_on_destroy = true -> null
        - service = "run.googleapis.com" -> null
      }
lookalike: |
  # google_project_service.main will be destroyed
    - resource "google_project_service" "main" {
        - disable_on_destroy = false -> null
        - service = "run.googleapis.com" -> null
      }
