id: google-instance-template-replaced-in-use
title: A template in use can't be deleted first
types: [google_compute_instance_template, google_compute_region_instance_template]
actions: [replace]
match:
  - where:
      - {
          at: version.instance_template,
          in: [google_compute_instance_group_manager, google_compute_region_instance_group_manager],
          changed: true,
        }
explanation: >-
  Compute Engine refuses to delete a template while an instance group uses it, with `resourceInUseByAnotherResource`.
  The replacement works only if the new template is created first, which the plan marks `+/-`.
remedy: Use `name_prefix` in place of `name`, with `create_before_destroy = true`.
url: https://github.com/hashicorp/terraform-provider-google/issues/1601
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/6277
  - https://github.com/hashicorp/terraform-provider-google/issues/1448
  - https://github.com/hashicorp/terraform-provider-google/issues/10365
  - https://github.com/hashicorp/terraform/issues/6234
example: |
  # google_compute_instance_template.web must be replaced
  -/+ resource "google_compute_instance_template" "web" {
        ~ machine_type = "e2-small" -> "e2-medium" # forces replacement
      }

    # google_compute_instance_group_manager.web will be updated in-place
    ~ resource "google_compute_instance_group_manager" "web" {
        ~ version {
            ~ instance_template = "projects/acme/global/instanceTemplates/web" -> (known after apply)
          }
      }
lookalike: |
  ~ machine_type = "e2-small" -> "e2-medium" # forces replacement
