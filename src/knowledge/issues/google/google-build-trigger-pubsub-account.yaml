id: google-build-trigger-pubsub-account
title: A trigger's Pub/Sub account isn't returned
types: [google_cloudbuild_trigger]
actions: [update]
match:
  - path: pubsub_config.service_account_email
    change: added
fixed: 7.17.0
explanation: >-
  The provider doesn't get this address back from the API, so it is added again on every plan. The first time, it is a
  real change.
remedy: Upgrade the provider, or add the attribute to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/20051
example: |
  ~ pubsub_config {
      + service_account_email = "builds@acme.iam.gserviceaccount.com"
    }
lookalike: |
  ~ pubsub_config {
      ~ topic = "projects/acme/topics/a" -> "projects/acme/topics/b"
    }
