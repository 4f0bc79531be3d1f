id: google-terraform-labels-backfilled
title: Terraform records a label that the resource already has
types: [google_compute_instance_template, google_*]
match:
  - path: terraform_labels.*
    change: added
    where:
      - { at: /effective_labels, changed: false, before: { is: set }, orHidden: true }
  - path: labels.*
    change: added
    where:
      - { at: /terraform_labels, changed: true }
      - { at: /effective_labels, changed: false, before: { is: set }, orHidden: true }
class: server-default
assumption: No change to `effective_labels`, which holds the labels in the cloud, was cut from the plan.
introduced: 5.0.0
explanation: >-
  Since version 5, `labels` and `terraform_labels` list only the labels that Terraform owns, and they start empty after
  an upgrade or an import. Before 5.7.0, filling them in could fail on, or replace, a resource that can't be updated.
remedy: Use 5.7.0 or later and apply once.
url: https://github.com/hashicorp/terraform-provider-google/issues/16424
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/16279
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/9394
example: |
  ~ terraform_labels = {
      + "owner" = "payments"
    }
    # (12 unchanged attributes hidden)
lookalike: |
  ~ effective_labels = {
      + "owner" = "payments"
    }
  ~ terraform_labels = {
      + "owner" = "payments"
    }
